import { say } from "@hangman/messages";
import type { View } from "@hangman/session";
import { finishLines, resultCodeLines } from "../text/report.ts";

/** The score and the words of a finished match, and what can be done next. */
export function endLines(
  { match, offers }: View,
  report: NonNullable<View["report"]>,
  site: string | undefined,
): string[] {
  if (!match) return [];
  const isDuel = match.kind === "duel";

  const isNamed = match.players.some(({ name }) => name);
  const outcome = [
    ...(isDuel ? ["", say("duel-over")] : []),
    ...["", ...finishLines(match, report)],
    ...(offers.includes("retry") ? ["", say("retry-how")] : []),
  ];
  return [
    ...(match.isOneWord ? [] : outcome),
    ...(report.code ? ["", ...resultCodeLines(report.code, site, match.handIn)] : []),
    ...(report.code && !isNamed ? [say("name-how")] : []),
  ];
}
