/** `pt-BR` is `pt`. */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().split("-")[0] ?? tag;
}

/** Tidies a tag such as `pt_br` into `pt-BR`, or gives null if it is not one. */
export function parseLanguage(text: string): string | null {
  const match = /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?$/.exec(
    text.toLowerCase(),
  );
  if (!match) return null;
  const [, language, script, region] = match;
  const titled = script?.replace(/^./, (initial) => initial.toUpperCase());
  return [language, titled, region?.toUpperCase()].filter(Boolean).join("-");
}

// Only these two change the case of a letter, and a locale-aware call slows the start.
const hasDotlessI = (lang: string): boolean => /^(tr|az)\b/.test(lang);

export function lowerCase(text: string, lang: string): string {
  return hasDotlessI(lang) ? text.toLocaleLowerCase("tr") : text.toLowerCase();
}

/** Keeps a letter such as ß, whose capital would take two places. */
export function upperCase(text: string, lang: string): string {
  return text.replace(/./gsu, (letter) => {
    const capital = hasDotlessI(lang) ? letter.toLocaleUpperCase("tr") : letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  });
}
