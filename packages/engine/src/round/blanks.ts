import type { Glyph } from "../letters/alphabet.ts";
import type { RoundRules } from "./events.ts";
import { keysShown, placesShown } from "./shown.ts";

/** Puts a word's blanks to a letter, and keeps which of them are filled. */
interface Blanks {
  /** The letters that count as given from the start, and whether the word has each. */
  readonly given: readonly { readonly text: string; readonly hit: boolean }[];
  isFilled(place: number): boolean;
  /** Whether the letter was right. */
  take(letter: string): boolean;
}

/** A letter fills every place that has it. */
export function guessedBlanks(glyphs: readonly Glyph[], rules: RoundRules): Blanks {
  const has = (letter: string): boolean => glyphs.some(({ keys }) => keys.includes(letter));
  const tried = rules.show ? keysShown(glyphs, rules) : [];
  return {
    given: tried.map((text) => ({ text, hit: has(text) })),
    isFilled: (place) => tried.some((letter) => glyphs[place]?.keys.includes(letter)),
    take(letter) {
      tried.push(letter);
      return has(letter);
    },
  };
}

/** A letter fills the next blank only. */
export function speltBlanks(glyphs: readonly Glyph[], rules: RoundRules): Blanks {
  const filled = new Set(placesShown(glyphs, rules));
  // The first key of a ligature fills it, and whoever goes on to type "oe" for œ is right too.
  let spare: string | undefined;
  return {
    given: [],
    isFilled: (place) => filled.has(place),
    take(letter) {
      const next = glyphs.findIndex(({ keys }, place) => keys && !filled.has(place));
      const [wanted, second] = glyphs[next]?.keys ?? "";
      const isRight = letter === wanted || letter === spare;
      if (letter === wanted) filled.add(next);
      // In "Maßstab" the second s may be the ß's or the next letter, so a third is right too.
      spare = letter === wanted ? (second ?? (letter === spare ? spare : undefined)) : undefined;
      return isRight;
    },
  };
}
