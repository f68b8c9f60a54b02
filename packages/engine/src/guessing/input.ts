import { InputError } from "../notice.ts";
import type { Cell } from "../round/board.ts";
import { cleanText, excerpt } from "../text.ts";
import { MAX_WORD_LENGTH } from "../word.ts";
import { BLANK, letterPlaces } from "./board.ts";

const LENGTHS = /^\d+(?:(?:, ?|[ '’-])\d+)*$/;
const MISS = /^(?:no?|none|0|-)?$/i;

/** Reads a length (`7`), the lengths in a phrase (`3 5`, `1-5`), or blanks (`___ _____`). */
export function parseShape(text: string): string {
  const typed = cleanText(text);
  return LENGTHS.test(typed) ? typed.replace(/, ?/g, " ").replace(/\d+/g, blanks) : typed;
}

function blanks(digits: string): string {
  if (Number(digits) === 0) throw new InputError("empty-shape");
  return BLANK.repeat(Math.min(Number(digits), MAX_WORD_LENGTH + 1));
}

/** Reads letter positions counted from 1, such as `2 6`. Nothing, `n`, `no` or `0` is a miss. */
export function parsePlaces(text: string, cells: readonly Cell[], letter: string): number[] {
  const typed = cleanText(text);
  if (MISS.test(typed)) return [];
  if (!/^\d[\d ,]*$/.test(typed)) throw new InputError("bad-places", { letter });
  const all = letterPlaces(cells);
  const places = (typed.match(/\d+/g) ?? []).map((digits) => {
    const place = all[Number(digits) - 1];
    if (place !== undefined) return place;
    throw new InputError("no-such-place", { position: excerpt(digits), count: all.length });
  });
  return [...new Set(places)].sort((one, other) => one - other);
}
