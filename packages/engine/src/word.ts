import { cleanClue } from "./clue.ts";
import { InputError } from "./notice.ts";
import { cleanText, excerpt, isAscii } from "./text.ts";

/** Something to guess, from a bank or from a player's list. */
export interface Entry {
  readonly text: string;
  readonly clue: string | null;
  readonly category: string | null;
}

export const MAX_WORD_LENGTH = 200;

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
/** Chinese characters and Korean syllables. Kana are wide too, but few enough for a keyboard. */
const WIDE =
  /[\u1100-\u11FF\u2E80-\u2FFF\u3005-\u3007\u3100-\uA4CF\uAC00-\uD7FF\uF900-\uFAFF\uFF01-\uFFDC\u{20000}-\u{3FFFF}]/u;

export function isRightToLeft(text: string): boolean {
  return !isAscii(text) && RIGHT_TO_LEFT.test(text);
}

export function isLetter(character: string): boolean {
  if (isAscii(character)) return /^[a-z]/i.test(character);
  // Modifier letters, such as the Hawaiian ʻokina, read as apostrophes and so show from the start.
  return /^[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]/u.test(character);
}

/** Characters as a reader counts them: each with the marks that sit on it. */
export function characters(text: string): string[] {
  return isAscii(text) ? text.split("") : (text.match(/\P{M}[\p{M}\u200C]*|\p{M}+/gu) ?? []);
}

export function letterCount(text: string): number {
  return /^[a-z]*$/i.test(text) ? text.length : characters(text).filter(isLetter).length;
}

/** A word as it shows before the first guess: "ice cream" is "___ _____". */
export function shapeOf(text: string): string {
  if (isAscii(text)) return text.replace(/[a-z]/gi, "_");
  return characters(text)
    .map((character) => (isLetter(character) ? "_" : character))
    .join("");
}

/** The words that look like `shape` before the first guess. */
export function wordsShaped(shape: string, words: readonly string[]): string[] {
  // Only a mark or an astral letter makes a word longer than its shape, and this test is quick.
  const mayFit = (word: string): boolean => word.length === shape.length || !isAscii(word);
  return words.filter((word) => mayFit(word) && shapeOf(word) === shape);
}

export type Unplayable = "too-long" | "no-letter" | "wide";

/** Why a cleaned text cannot be the secret, or null if it can. */
export function whyUnplayable(text: string): Unplayable | null {
  if (text.length > MAX_WORD_LENGTH && [...text].length > MAX_WORD_LENGTH) return "too-long";
  if (isAscii(text)) return /[a-z]/i.test(text) ? null : "no-letter";
  if (letterCount(text) === 0) return "no-letter";
  return WIDE.test(text) ? "wide" : null;
}

/** The entry with its texts cleaned. Throws an InputError that says why it cannot be played. */
export function checkedEntry({ text, clue, category }: Entry): Entry {
  const word = cleanText(text);
  const why = whyUnplayable(word);
  if (why) throw new InputError("word-refused", { word: excerpt(word), why, max: MAX_WORD_LENGTH });
  return {
    text: word,
    clue: cleanClue(clue ?? "") || null,
    category: cleanText(category ?? "") || null,
  };
}
