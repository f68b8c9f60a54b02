import * as v from "valibot";
import { FAMILIES, LATIN, lettersOf, lowerCase } from "./languages.ts";
import { type Infer, Language, Text } from "./schema.ts";
import { characters, isAscii, isLetter } from "./word.ts";

/** The keys that a round is played with. Stored by value, so an old round always replays the same. */
export type Alphabet = Infer<typeof Alphabet>;
export const Alphabet = v.object({
  lang: Language,
  /** One lower-case code point per key, in the language's order. */
  letters: Text,
  /** The keys that reveal any other letter: `{ é: "e", œ: "oe" }`. */
  folds: v.record(v.string(), Text),
});

/** One character of a word, in lower case. `keys` is empty for a space, a digit or a sign. */
export interface Glyph {
  readonly text: string;
  readonly keys: string;
}

const LIGATURES: Readonly<Record<string, string>> = { œ: "oe", æ: "ae", ß: "ss" };
const collators = new Map<string, Intl.Collator>();

function sortsAs(lang: string, one: string, other: string): boolean {
  const collator = collators.get(lang) ?? new Intl.Collator(lang, { sensitivity: "base" });
  collators.set(lang, collator);
  return collator.compare(one, other) === 0;
}

/** The keys that reveal a letter. Stripping accents instead would break й, ñ and å, and miss ø. */
function fold(letter: string, lang: string, letters: string): string | undefined {
  if ([...letters].includes(letter)) return letter;
  const variantOf = [...letters].find((key) => sortsAs(lang, letter, key));
  if (variantOf) return variantOf;
  const parts = [...(LIGATURES[letter] ?? letter.normalize("NFKC"))].filter(isLetter);
  if (parts.length === 0 || parts.join("") === letter) return undefined;
  const keys = parts.map((part) => fold(part, lang, letters));
  return keys.every(Boolean) ? keys.join("") : undefined;
}

/** A letter's family, or else its row of the Unicode chart. */
function relativesOf(letter: string, lang: string): string[] {
  const family = FAMILIES.find((letters) => fold(letter, lang, letters));
  if (family) return [...family];
  const first = (letter.codePointAt(0) ?? 0) & ~15;
  return Array.from({ length: 16 }, (_, offset) => String.fromCodePoint(first + offset)).filter(
    (other) => isLetter(other) && lowerCase(other, lang) === other,
  );
}

function lettersUsed(words: Iterable<string>, lang: string): string[] {
  const used = new Set<string>();
  const hasPlainLetters = [...LATIN].every((letter) => lettersOf(lang).includes(letter));
  for (const word of words) {
    if (hasPlainLetters && isAscii(word)) continue;
    for (const character of characters(lowerCase(word, lang))) used.add(character);
  }
  return [...used].filter(isLetter).sort();
}

/** The language's own letters, and whatever more it takes to win every one of the words. */
export function alphabetFor(lang: string, words: Iterable<string> = []): Alphabet {
  const used = lettersUsed(words, lang);
  let letters = lettersOf(lang);
  for (const letter of used) {
    if (fold(letter, lang, letters)) continue;
    const [base = letter] = letter;
    for (const relative of [...relativesOf(letter, lang), base]) {
      if (!fold(relative, lang, letters)) letters += relative;
    }
  }
  const folds: Record<string, string> = {};
  for (const letter of used) {
    const keys = fold(letter, lang, letters);
    if (keys && keys !== letter) folds[letter] = keys;
  }
  return { lang, letters, folds };
}

/** Splits a word into what the board shows. It uses only what the alphabet stores. */
export function spell(word: string, alphabet: Alphabet): Glyph[] {
  return characters(lowerCase(word, alphabet.lang)).map((text) => ({
    text,
    keys: isLetter(text) ? (alphabet.folds[text] ?? text) : "",
  }));
}

/** Typed text as the keys that it stands for: "Cœur" is "coeur". Anything else is kept. */
export function toKeys(
  text: string,
  { lang, letters }: Pick<Alphabet, "lang" | "letters">,
): string {
  return characters(lowerCase(text.normalize("NFC"), lang))
    .map((character) => (isLetter(character) && fold(character, lang, letters)) || character)
    .join("");
}
