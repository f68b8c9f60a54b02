import { baseLanguage, excerpt, InputError } from "@hangman/engine";
import { BRITISH } from "./british.ts";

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

const { en = "", ...others } = BANK_LANGUAGES;
/** What a player chooses the words from. */
export const BANKS: typeof BANK_LANGUAGES = { en, [BRITISH]: "English (UK)", ...others };

const SPELLS_AS_IN_BRITAIN = /^en[-_](GB|IE|AU|NZ|ZA|IN)\b/i;

/** The bank for the first of some tags, such as a browser's, whose language has one. */
export function firstBank(tags: readonly string[]): string | undefined {
  return tags
    .map((tag) => (SPELLS_AS_IN_BRITAIN.test(tag) ? BRITISH : baseLanguage(tag)))
    .find((tag) => Object.hasOwn(BANKS, tag));
}

export function bankLanguage(tag: string): string {
  const lang = baseLanguage(tag);
  if (Object.hasOwn(BANK_LANGUAGES, lang)) return lang;
  throw new InputError("no-bank", { tag: excerpt(tag), known: Object.keys(BANK_LANGUAGES) });
}
