import type { Export, ImportReport } from "@hangman/journal";
import { say } from "./say.ts";

const CONFLICTS_NAMED = 3;

export function describeExport({ rounds, matches, lists, classes, hasSettings }: Export): string {
  const parts = [
    (rounds > 0 || matches === 0) && say("exported-rounds", { rounds }),
    matches > 0 && say("exported-matches", { matches }),
    lists > 0 && say("exported-lists", { lists }),
    classes > 0 && say("exported-classes", { classes }),
    hasSettings && say("exported-settings"),
  ];
  return parts.filter(Boolean).join(" ");
}

export function describeImport({ conflicts, hasMatches, ...counts }: ImportReport): string {
  const imported = [
    say(hasMatches ? "imported-matches" : "imported-rounds", counts),
    counts.lists > 0 && say("imported-lists", counts),
    counts.classes > 0 && say("imported-classes", counts),
    counts.settings > 0 && say("imported-settings", counts),
  ]
    .filter(Boolean)
    .join(" ");
  if (conflicts.length === 0) return imported;
  const ids = [
    ...conflicts.slice(0, CONFLICTS_NAMED),
    ...(conflicts[CONFLICTS_NAMED] ? ["…"] : []),
  ];
  return `${imported} ${say("import-conflicts", { count: conflicts.length, ids })}`;
}
