import { type Cell, characters, type RoundView } from "@hangman/engine";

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

/** Once a round is over its letters show as they were written, capitals included. */
export function writtenCells({ cells, word }: Pick<RoundView, "cells" | "word">): readonly Cell[] {
  if (word === null) return cells;
  const written = characters(word);
  return cells.map((cell, place) => ({
    ...cell,
    text: cell.text && (written[place] ?? cell.text),
  }));
}
