import { isLetter } from "../word.ts";

export const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** A letter and the plainer one that it counts as, where taking off an accent would not give that. */
export type Variants = ReadonlyMap<string, string>;

export const LIGATURES: Readonly<Record<string, string>> = { œ: "oe", æ: "ae", ß: "ss" };

/** Katakana stand 96 places after the same hiragana. */
function asHiragana(letter: string): string {
  return letter.replace(/[ァ-ヶ]/, (kana) => String.fromCharCode(kana.charCodeAt(0) - 96));
}

function withoutLastMark(letter: string): string {
  return letter
    .normalize("NFD")
    .replace(/[\p{M}\u200C]$/u, "")
    .normalize("NFC");
}

/**
 * The keys that reveal a lower-case letter, or undefined if the keyboard has none for it. It asks
 * no collator, because browsers and Node disagree on those.
 */
export function fold(letter: string, keys: string, variants: Variants): string | undefined {
  if ([...keys].includes(letter)) return letter;
  for (const plainer of [variants.get(letter), asHiragana(letter), withoutLastMark(letter)]) {
    const key = plainer && plainer !== letter && fold(plainer, keys, variants);
    if (key) return key;
  }
  const parts = [...(LIGATURES[letter] ?? letter.normalize("NFKC"))].filter(isLetter);
  if (parts.length === 0 || parts.join("") === letter) return undefined;
  const folded = parts.map((part) => fold(part, keys, variants));
  return folded.every(Boolean) ? folded.join("") : undefined;
}
