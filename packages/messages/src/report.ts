/// <reference path="../../../types/papaparse.d.ts" />
import type { MessageId, PlayerReport, Report } from "@hangman/engine";
import { playerName } from "./match.ts";
import { say } from "./say.ts";

export type Table = [header: string[], ...rows: (string | number)[][]];

/** In a class, "Player 1" would be the name of everyone who gave none. */
export function reportedName({ players }: Report, player: PlayerReport): string {
  const isClass = players.filter(({ seat }) => seat === 0).length > 1;
  return isClass && !player.name ? say("no-name") : playerName(player);
}

export function playerTable(report: Report): Table {
  const columns: MessageId[] = [
    "column-name",
    "column-score",
    "column-played",
    "column-won",
    "column-misses",
    "column-helped",
  ];
  return [
    columns.map((id) => say(id)),
    ...report.players.map((player) => {
      const { score, played, won, misses, helped } = player;
      return [reportedName(report, player), score, played, won, misses, helped];
    }),
  ];
}

export function wordTable({ words }: Report): Table {
  return [
    [say("column-word"), say("column-played"), say("column-won"), say("column-misses")],
    ...words.map(({ text, played, won, misses }) => [text, played, won, misses]),
  ];
}

/** A row for each player, with their points on each word. A name such as `=1+1` stays text. */
export async function reportCsv(report: Report): Promise<string> {
  const { default: Papa } = await import("papaparse");
  const [header, ...rows] = playerTable(report);
  const grid = [
    [...header, ...report.words.map(({ text }) => text)],
    ...rows.map((row, place) => [...row, ...(report.players[place]?.points ?? [])]),
  ];
  // Where a semicolon divides the cells, a formula could follow one, so all text is quoted.
  const quotes = (cell: unknown): boolean => typeof cell === "string";
  // Without the byte order mark, Excel reads accents wrongly.
  return `\uFEFF${Papa.unparse(grid, { escapeFormulae: true, quotes })}\r\n`;
}
