import { type Alphabet, alphabetFor } from "@hangman/engine";
import { type Knowledge, missLimitForPattern } from "@hangman/session";
import { openList } from "../platform/list-store.ts";
import { currentSettings } from "../platform/settings.ts";
import { languageName } from "../ui/options.ts";

/** What the solver works with outside a round. */
export interface ChosenWords {
  readonly name: string;
  readonly knowledge: Knowledge;
  readonly alphabet: Alphabet;
  readonly missLimitFor: (pattern: string) => number;
}

/** The language or list, and the miss limit, of the settings. */
export async function chosenWords(): Promise<ChosenWords> {
  const settings = currentSettings();
  const list = settings.list === undefined ? undefined : await openList(settings.list);
  const lang = list?.lang ?? settings.lang;
  const words = list?.entries.map(({ text }) => text);
  const alphabet = alphabetFor(lang, words);
  return {
    name: list?.title ?? languageName(lang),
    knowledge: { lang, letters: alphabet.letters, words },
    alphabet,
    missLimitFor: (pattern) => missLimitForPattern(settings.misses, pattern),
  };
}
