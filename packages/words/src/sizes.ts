// Written by `pnpm --filter @hangman/words derive`.

/** How many themed words each language has. */
export const THEMED_WORDS: Readonly<Record<string, number>> = {
  en: 2571,
  de: 1074,
  es: 1036,
  fr: 1041,
  it: 1038,
  nl: 1082,
  pl: 1044,
  pt: 1031,
  ru: 1036,
};
