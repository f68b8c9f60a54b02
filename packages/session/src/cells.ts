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

/** While the word is on show, and once it is over, its letters are as written, capitals included. */
export function writtenCells({ cells, word, shownWord }: RoundView): readonly Cell[] {
  if (word === null && shownWord === null) return cells;
  const written = characters(word ?? shownWord ?? "");
  return cells.map((cell, place) => ({
    ...cell,
    text: (shownWord ?? cell.text) && (written[place] ?? cell.text),
  }));
}
