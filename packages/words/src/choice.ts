import { excerpt, InputError, MAX_WORD_LENGTH } from "@hangman/engine";
import type { Level } from "./levels.ts";

/** Counted in letters, with both ends included. */
export interface Length {
  readonly min: number;
  readonly max: number;
}

export interface Choice {
  readonly lang: string;
  readonly category?: string;
  readonly level?: Level;
  readonly length?: Length;
  /** Only words that have a picture, with that as their clue. */
  readonly pictureClues?: boolean;
}

/** Reads "5" or "4-8". */
export function parseLength(text: string): Length {
  const [, from, to = from] = /^(\d+)(?: ?[-–] ?(\d+))?$/.exec(text.trim()) ?? [];
  const [min, max] = [Number(from), Number(to)];
  if (min >= 1 && min <= max && max <= MAX_WORD_LENGTH) return { min, max };
  throw new InputError("not-a-length", { text: excerpt(text), max: MAX_WORD_LENGTH });
}

/** A short word gives fewer hits to go on, so it gets more misses: 10 for 3 letters, 6 from 7 up. */
export function autoMisses(letters: number): number {
  return Math.min(10, Math.max(6, 13 - letters));
}
