import type { Export, ImportReport } from "@hangman/journal";
import { say } from "./say.ts";

const IDS_NAMED = 3;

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

function named(all: readonly string[]): { count: number; ids: string[] } {
  return { count: all.length, ids: [...all.slice(0, IDS_NAMED), ...(all[IDS_NAMED] ? ["…"] : [])] };
}

export function describeImport({ conflicts, mended, hasMatches, ...counts }: ImportReport): string {
  return [
    say(hasMatches ? "imported-matches" : "imported-rounds", counts),
    counts.lists > 0 && say("imported-lists", counts),
    counts.classes > 0 && say("imported-classes", counts),
    counts.settings > 0 && say("imported-settings", counts),
    counts.keptSettings > 0 && say("import-kept-settings", counts),
    mended.length > 0 && say("import-mended", named(mended)),
    conflicts.length > 0 && say("import-conflicts", named(conflicts)),
  ]
    .filter(Boolean)
    .join(" ");
}
