import * as v from "valibot";
import { type Infer, Language, Text } from "../schema.ts";
import { isAscii } from "../text.ts";
import { characters, isLetter } from "../word.ts";
import { fold, LATIN, type Variants } from "./fold.ts";
import { baseLanguage, lowerCase } from "./languages.ts";
import { LANGUAGES, lettersOf } from "./table.ts";

/** The keys that a round is played with. Stored by value, so an old round always replays the same. */
export type Alphabet = Infer<typeof Alphabet>;
export const Alphabet = v.object({
  lang: Language,
  /** One lower-case code point per key, in the language's order. */
  letters: Text,
  /** The keys that reveal any other letter: `{ é: "e", œ: "oe" }`. */
  folds: v.record(v.string(), Text),
  /** How else a whole answer may write a letter: `{ ö: "oe" }`. */
  spellings: v.optional(v.record(v.string(), Text)),
  /** A whole answer must have every accent. */
  strict: v.optional(v.boolean()),
});

/** One character of a word, in lower case. `keys` is empty for a space, a digit or a sign. */
export interface Glyph {
  readonly text: string;
  readonly keys: string;
}

const GERMAN_SPELLINGS = { ä: "ae", ö: "oe", ü: "ue" };
/** Letters that belong to no one language, and join a keyboard together. */
const LOANED = "þŋıəɛɔ";

/** The keyboard that a foreign letter comes from, so that one new key does not give a word away. */
function relativesOf(letter: string, lang: string, variants: Variants): string[] {
  const keyboards = [LATIN, LOANED, ...LANGUAGES.map((other) => lettersOf(other).keys)];
  const family = keyboards.find((keys) => fold(letter, keys, variants));
  if (family) return [...family];
  // Failing that, its row of the Unicode chart.
  const first = (letter.codePointAt(0) ?? 0) & ~15;
  return Array.from({ length: 16 }, (_, offset) => String.fromCodePoint(first + offset)).filter(
    (other) => isLetter(other) && lowerCase(other, lang) === other,
  );
}

function lettersUsed(words: Iterable<string>, lang: string, keys: string): string[] {
  const used = new Set<string>();
  const hasPlainLetters = [...LATIN].every((letter) => keys.includes(letter));
  for (const word of words) {
    if (hasPlainLetters && isAscii(word)) continue;
    for (const character of characters(lowerCase(word, lang))) used.add(character);
  }
  return [...used].filter(isLetter).sort();
}

/** With strict accents, each accented letter has a key of its own after the plain one. */
function ownKeys(lang: string, strict: boolean): string {
  const { keys, accented, variants } = lettersOf(lang);
  if (!strict) return keys;
  const after = (key: string): string[] =>
    [...accented].filter((letter) => fold(letter, keys, variants)?.startsWith(key));
  return [...keys].flatMap((key) => [key, ...after(key)]).join("");
}

/** The language's own letters, and whatever more it takes to win every one of the words. */
export function alphabetFor(lang: string, words: Iterable<string> = [], strict = false): Alphabet {
  const { variants } = lettersOf(lang);
  let letters = ownKeys(lang, strict);
  const used = lettersUsed(words, lang, letters);
  for (const letter of used) {
    if (fold(letter, letters, variants)) continue;
    const missing = relativesOf(letter, lang, variants).filter(
      (key) => !fold(key, letters, variants),
    );
    letters += missing.join("");
    if (!fold(letter, letters, variants)) letters += [...letter][0];
  }
  const folds: Record<string, string> = {};
  for (const letter of used) {
    const keys = fold(letter, letters, variants);
    if (keys && keys !== letter) folds[letter] = keys;
  }
  if (strict) return { lang, letters, folds, strict };
  return {
    lang,
    letters,
    folds,
    ...(baseLanguage(lang) === "de" && { spellings: GERMAN_SPELLINGS }),
  };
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
  const { variants } = lettersOf(lang);
  return characters(lowerCase(text.normalize("NFC"), lang))
    .map((character) => (isLetter(character) && fold(character, letters, variants)) || character)
    .join("");
}
