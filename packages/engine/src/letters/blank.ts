import { isAscii } from "../text.ts";
import { characters, isLetter } from "../word.ts";
import { articleOf } from "./articles.ts";
import { lowerCase } from "./languages.ts";

/** As long for every word, so that it tells nothing. */
const BLANK = "___";
/** From these lengths on, a word is not there by chance at the start of another, or inside it. */
const SURE = { atStart: 4, inside: 6 };
/** Thai, Lao, Burmese, Khmer and Japanese put no space between words. */
const UNSPACED = /[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF\u3040-\u9FFF]/;

const continuesWord = (character = ""): boolean => isLetter(character) && !UNSPACED.test(character);

function plainCharacters(text: string, lang: string): string[] {
  if (isAscii(text)) return characters(lowerCase(text, lang).replaceAll("-", " "));
  return characters(text).map((character) =>
    lowerCase(character, lang)
      .normalize("NFD")
      .replace(/[\u0300-\u036F]/g, "")
      .replace("’", "'")
      .replace("-", " ")
      .replace("ς", "σ"),
  );
}

/** The word without the signs around it: a sentence need not repeat the `!` of `Hello!`. */
function core(word: readonly string[]): string[] {
  return word.slice(word.findIndex(isLetter), word.findLastIndex(isLetter) + 1);
}

function standsAt(text: readonly string[], at: number, word: readonly string[]): boolean {
  if (word.length === 0 || word.some((character, step) => text[at + step] !== character))
    return false;
  if (word.length >= SURE.inside) return true;
  if (continuesWord(text[at - 1])) return false;
  const end = at + word.length;
  const isPlural = word.length > 2 && text[end] === "s";
  return word.length >= SURE.atStart || !continuesWord(text[isPlural ? end + 1 : end]);
}

/**
 * A clue or sentence with a blank wherever it holds the word, whatever its case and accents, and
 * with or without its article: "The ___s sat." for `a cat`.
 */
export function blankWord(clue: string, word: string, lang: string): string {
  const forms = [word, word.slice(articleOf(word, lang).length)].map((form) =>
    core(plainCharacters(form, lang)),
  );
  const plain = plainCharacters(clue, lang);
  const written = characters(clue);
  let shown = "";
  for (let at = 0; at < plain.length; ) {
    const form = forms.find((form) => standsAt(plain, at, form));
    shown += form ? BLANK : written[at];
    at += form?.length ?? 1;
  }
  return shown;
}
