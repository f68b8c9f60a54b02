import { clueParts, type Entry, InputError, lowerCase, secretOf } from "@hangman/engine";
import { speltFor } from "./british.ts";
import type { Choice } from "./choice.ts";
import { type Bank, type LoadBank, readBank } from "./files.ts";
import { bankLanguage } from "./languages.ts";
import { categoriesOf, matching } from "./narrow.ts";

/** The themed words that have a picture, with that as their clue. */
export const picturesFile = (lang: string): string => `pictures-${lang}.tsv`;

function readPictures(load: LoadBank, tag: string): Promise<Bank> {
  return readBank(speltFor(tag, load), picturesFile(bankLanguage(tag)));
}

/** Pictures are for beginners, so the words are the easy ones unless a level is chosen. */
export async function picturedPool(load: LoadBank, choice: Choice): Promise<readonly Entry[]> {
  const bank = await readPictures(load, choice.lang);
  const pool = matching(bank, { ...choice, level: choice.level ?? "easy" });
  if (pool.length > 0) return pool;
  const named = categoriesOf(matching(bank, { level: "easy" }));
  throw new InputError("no-pictured-word", { named });
}

/** A picture for each of a list's words that the bank can show and that has none yet, by its text. */
export async function suggestPictures(
  load: LoadBank,
  lang: string,
  entries: readonly Entry[],
): Promise<Map<string, string>> {
  const keyOf = (text: string): string => lowerCase(secretOf(text.trim(), lang, true).word, lang);
  const bank = await readPictures(load, lang);
  const pictures = new Map(bank.entries.map(({ text, clue }) => [keyOf(text), clue]));
  const suggested = new Map<string, string>();
  for (const { text, clue } of entries) {
    const picture = pictures.get(keyOf(text));
    if (picture && !clueParts(clue ?? "").picture) suggested.set(text, picture);
  }
  return suggested;
}
