import { destinationOf } from "@hangman/challenge/hand-in";
import { makeLink } from "@hangman/challenge/link";
import type { Report } from "@hangman/engine";
import {
  matchTitle,
  nameAt,
  outcomeText,
  playerTable,
  say,
  scoreText,
  type Table,
  verdictTexts,
  wordTable,
} from "@hangman/messages";
import type { View } from "@hangman/session";
import { table } from "./layout.ts";
import { banner } from "./synopsis.ts";

type Match = NonNullable<View["match"]>;

export const tabulated = (rows: Table): string[] => table(rows.map((row) => row.map(String)));

/** Each word's result, in the order played. A narrow screen gets only the main columns. */
export function resultCells(match: Match, isNarrow = false): string[][] {
  const hasPlayers = match.players.length > 1 && !isNarrow;
  const row = (
    word: string,
    result: string,
    misses: string,
    points: string,
    name: string,
  ): string[] => [
    word,
    result,
    ...(isNarrow ? [] : [misses]),
    points,
    ...(hasPlayers ? [name] : []),
  ];
  return [
    row(
      say("column-word"),
      say("column-result"),
      say("column-misses"),
      say("column-points"),
      say("column-for"),
    ),
    ...match.results.map((result) => {
      const { word, misses, points, scorer } = result;
      return row(word, outcomeText(result), `${misses}`, `${points}`, nameAt(match, scorer));
    }),
  ];
}

/** How a match ended, for its players. */
export function finishLines(match: Match, { words }: Report): string[] {
  return [
    ...banner(matchTitle(match), "="),
    ...verdictTexts(match),
    scoreText(match),
    ...(words.length > 0 ? ["", ...table(resultCells(match))] : []),
  ];
}

export function resultCodeLines(code: string, site?: string, handIn?: string): string[] {
  const link = site === undefined ? [] : [makeLink(site, code, "result")];
  const to = destinationOf(handIn);
  if (!to) return [say("result-code-how"), code, ...link];
  const way = [say("hand-in-open", { way: to.way, name: to.name }), to.linkFor(code)];
  return [...way, "", say("hand-in-or-code"), code, ...link];
}

/** Who played, how each did, and which words were hard. */
export function reportLines(report: Report, rows = playerTable(report)): string[] {
  const { title, players, finished } = report;
  const parts = [
    title,
    say("report-size", { players: players.length }),
    !finished && say("report-unfinished"),
  ];
  return [
    parts.filter(Boolean).join(" · "),
    ...["", ...tabulated(rows)],
    ...["", say("report-hardest"), ...tabulated(wordTable(report))],
  ];
}
