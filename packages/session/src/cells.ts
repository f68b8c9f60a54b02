import type { Cell } from "@hangman/engine";

export type Placed = Cell & { readonly place: number };

/** A board's cells word by word, so that a phrase can wrap between its words. */
export function wordsOf(cells: readonly Cell[]): Placed[][] {
  const words: Placed[][] = [[]];
  for (const [place, cell] of cells.entries()) {
    if (cell.text === " ") words.push([]);
    else words.at(-1)?.push({ ...cell, place });
  }
  return words;
}
