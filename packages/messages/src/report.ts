import {
  type CountedMistake,
  type MessageId,
  mistakeText,
  type PlayerReport,
  type Report,
} from "@hangman/engine";
import { playerName } from "./match.ts";
import { say } from "./say.ts";

const MISTAKES_SHOWN = 3;

export type Cell = string | number | null;
export type Table = [header: string[], ...rows: (string | number)[][]];

/** In a class, "Player 1" would be the name of everyone who gave none. */
function reportedName({ players }: Report, player: PlayerReport): string {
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

/** "fre… ×3, freind": the commonest ways in which a word was misspelt. */
export function mistakesText(mistakes: readonly CountedMistake[]): string {
  return mistakes
    .slice(0, MISTAKES_SHOWN)
    .map((mistake) => mistakeText(mistake) + (mistake.count > 1 ? ` ×${mistake.count}` : ""))
    .join(", ");
}

/** It has a column of mistakes where there are any. */
export function wordTable({ words }: Report): Table {
  const hasMistakes = words.some(({ mistakes }) => mistakes.length > 0);
  const columns: MessageId[] = ["column-word", "column-played", "column-won", "column-misses"];
  if (hasMistakes) columns.push("column-mistakes");
  return [
    columns.map((id) => say(id)),
    ...words.map(({ text, played, won, misses, mistakes }) =>
      [text, played, won, misses, mistakesText(mistakes)].slice(0, columns.length),
    ),
  ];
}

/** A table of the players, with their points on each word. */
export function reportGrid(report: Report, [header, ...rows] = playerTable(report)): Cell[][] {
  return [
    [...header, ...report.words.map(({ text }) => text)],
    ...rows.map((row, place) => [...row, ...(report.players[place]?.points ?? [])]),
  ];
}

interface ReportJson extends Pick<Report, "title" | "finished"> {
  readonly id: string | null;
  readonly code: string | null;
  readonly players: readonly object[];
  readonly words: readonly object[];
}

/** What `report --json` prints, and an embedded game posts. */
export function reportJson(report: Report, id: string | null, code: string | null): ReportJson {
  const { title, finished } = report;
  const words = report.words.map(({ mistakes, ...word }) => ({
    ...word,
    mistakes: mistakes.map(({ text, count }) => ({ text, count })),
  }));
  const players = report.players.map((player) => {
    const { score, played, won, misses, helped } = player;
    return { name: reportedName(report, player), score, played, won, misses, helped };
  });
  return { id, title, finished, code, players, words };
}
