import { InputError } from "@hangman/engine";

export const MAX_LIST_MEGABYTES = 12;
export const MAX_LIST_BYTES = MAX_LIST_MEGABYTES * 1024 * 1024;
const MAX_CELLS = 1_100_000;
/** Other readings are tried on this much of a file. */
export const SAMPLE_CHARACTERS = 100_000;
export const SAMPLE_CELLS = 20_000;

/** Memory goes with the number of cells, so they are counted before they are made. */
export function checkCells(count: number): void {
  if (count > MAX_CELLS) throw new InputError("list-too-many-cells", { max: MAX_CELLS });
}

export function checkParts(text: string, separator: RegExp): void {
  if (text.length > MAX_CELLS) checkCells(text.split(separator, MAX_CELLS + 1).length);
}
