import { baseLanguage, excerpt, InputError } from "@hangman/engine";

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

export function bankLanguage(tag: string): string {
  const lang = baseLanguage(tag);
  if (Object.hasOwn(BANK_LANGUAGES, lang)) return lang;
  throw new InputError("no-bank", { tag: excerpt(tag), known: Object.keys(BANK_LANGUAGES) });
}
