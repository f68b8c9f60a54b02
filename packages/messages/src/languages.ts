import { baseLanguage } from "@hangman/engine";

/** Each language that has a catalogue, with its name in that language. */
export const UI_LANGUAGES: Readonly<Record<string, string>> = {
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

/** The first of some tags, such as a browser's, whose language is among those on offer. */
export function firstOffered(tags: readonly string[], offered: object): string | undefined {
  return tags.map(baseLanguage).find((language) => Object.hasOwn(offered, language));
}
