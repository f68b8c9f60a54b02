import { baseLanguage, type Entry, excerpt, InputError } from "@hangman/engine";
import type { Choice } from "./choice.ts";
import { type Bank, joined, type LoadBank, readBank } from "./files.ts";
import { matching, narrowBank } from "./narrow.ts";
import { readThemes } from "./parts.ts";

/** Each language that has a bank, with its name in that language. */
export const BANK_LANGUAGES: Readonly<Record<string, string>> = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pl: "Polski",
  pt: "Português",
  ru: "Русский",
};

/** With fewer words than this, the themes cannot fill a choice and the dictionary joins in. */
const ENOUGH_WORDS = 10;

export function bankLanguage(tag: string): string {
  const lang = baseLanguage(tag);
  if (Object.hasOwn(BANK_LANGUAGES, lang)) return lang;
  throw new InputError("no-bank", { tag: excerpt(tag), known: Object.keys(BANK_LANGUAGES) });
}

async function themesAndDictionary(load: LoadBank, lang: string): Promise<Bank> {
  if (lang !== "en") return readThemes(load, lang);
  return joined(await Promise.all([readThemes(load, lang), readBank(load, "en-dictionary.tsv")]));
}

/** The themes and the dictionary, narrowed. */
export async function wholeBank(load: LoadBank, choice: Choice): Promise<readonly Entry[]> {
  return narrowBank(await themesAndDictionary(load, bankLanguage(choice.lang)), choice);
}

/** What a game deals from: the themes alone, unless the level is hard or they fall short. */
export async function poolFor(load: LoadBank, choice: Choice): Promise<readonly Entry[]> {
  if (choice.level === "hard") return wholeBank(load, choice);
  const themed = matching(await readThemes(load, bankLanguage(choice.lang)), choice);
  return themed.length >= ENOUGH_WORDS ? themed : wholeBank(load, choice);
}

/** Every word that the solver knows in a language, each once. */
export async function solverWords(load: LoadBank, tag: string): Promise<string[]> {
  const lang = bankLanguage(tag);
  // The English list holds the dictionary's words, which saves reading their clues.
  const [themes, more] = await Promise.all([
    readThemes(load, lang),
    lang === "en" ? load("en-solver.txt") : "",
  ]);
  return themes.entries.map(({ text }) => text).concat(more.match(/[a-z]+/g) ?? []);
}
