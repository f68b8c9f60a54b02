import type { Entry } from "@hangman/engine";
import { speltFor } from "./british.ts";
import type { Choice } from "./choice.ts";
import { type Bank, joined, type LoadBank, readBank } from "./files.ts";
import { bankLanguage } from "./languages.ts";
import { matching, narrowBank } from "./narrow.ts";
import { readThemes } from "./parts.ts";
import { picturedPool } from "./pictures.ts";

/** With fewer words than this, the themes cannot fill a choice and the dictionary joins in. */
const ENOUGH_WORDS = 10;

async function themesAndDictionary(files: LoadBank, tag: string): Promise<Bank> {
  const [load, lang] = [speltFor(tag, files), bankLanguage(tag)];
  if (lang !== "en") return readThemes(load, lang);
  return joined(await Promise.all([readThemes(load, lang), readBank(load, "en-dictionary.tsv")]));
}

/** The themes and the dictionary, narrowed. */
export async function wholeBank(load: LoadBank, choice: Choice): Promise<readonly Entry[]> {
  if (choice.pictureClues) return picturedPool(load, choice);
  return narrowBank(await themesAndDictionary(load, choice.lang), choice);
}

/** What a game deals from: the themes alone, unless the level is hard or they fall short. */
export async function poolFor(load: LoadBank, choice: Choice): Promise<readonly Entry[]> {
  if (choice.level === "hard" || choice.pictureClues) return wholeBank(load, choice);
  const themes = await readThemes(speltFor(choice.lang, load), bankLanguage(choice.lang));
  const themed = matching(themes, choice);
  return themed.length >= ENOUGH_WORDS ? themed : wholeBank(load, choice);
}
