import type { Cell } from "../round/board.ts";
import { characters } from "../word.ts";
import type { Questions } from "./events.ts";

export const BLANK = "_";

export function cellsOf({ rules, answers }: Questions): Cell[] {
  return characters(rules.shape).map((sign, place) => {
    if (sign !== BLANK) return { text: sign, isLetter: false };
    const answer = answers.find(({ places }) => places.includes(place));
    return { text: answer?.letter ?? null, isLetter: true };
  });
}

export function missedOf({ answers }: Questions): string[] {
  return answers.filter(({ places }) => places.length === 0).map(({ letter }) => letter);
}

/** Where the letters are, shown or not. People count these, and skip spaces and signs. */
export function letterPlaces(cells: readonly Cell[]): number[] {
  return cells.flatMap((cell, place) => (cell.isLetter ? [place] : []));
}
