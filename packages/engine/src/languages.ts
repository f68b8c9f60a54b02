export const LATIN = "abcdefghijklmnopqrstuvwxyz";
const DANISH = `${LATIN}æøå`;
const SWEDISH = `${LATIN}åäö`;
const CROATIAN = "abcčćdđefghijklmnopqrsštuvwxyzž";

/**
 * The letters that each language tells apart, where they are not just a to z. A letter that sorts
 * as a variant of another, such as French é or Russian ё, has no key of its own.
 */
export const ALPHABETS: Readonly<Record<string, string>> = {
  ru: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  be: "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
  bg: "абвгдежзийклмнопрстуфхцчшщъьюя",
  sr: "абвгдђежзијклљмнњопрстћуфхцчџш",
  mk: "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
  tg: "абвгғдежзиӣйкқлмнопрстуӯфхҳчҷшъэюя",
  el: "αβγδεζηθικλμνξοπρστυφχψω",
  hy: "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ",
  ka: "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
  az: "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz",
  bs: CROATIAN,
  cs: "abcčdefghijklmnopqrřsštuvwxyzž",
  da: DANISH,
  eo: "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz",
  es: "abcdefghijklmnñopqrstuvwxyz",
  et: "abcdefghijklmnopqrsšzžtuvwõäöüxy",
  fi: SWEDISH,
  gl: "abcdefghijklmnñopqrstuvwxyz",
  hr: CROATIAN,
  hu: "abcdefghijklmnoöpqrstuüvwxyz",
  is: "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö",
  lt: "abcčdefghijklmnopqrsštuvwxyzž",
  lv: "abcčdefgģhijkķlļmnņopqrsštuvwxyzž",
  nb: DANISH,
  nn: DANISH,
  no: DANISH,
  pl: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
  ro: "aăâbcdefghiîjklmnopqrsștțuvwxyz",
  sk: "aäbcčdefghijklmnoôpqrsštuvwxyzž",
  sl: "abcčdefghijklmnopqrsštuvwxyzž",
  sq: "abcçdeëfghijklmnopqrstuvwxyz",
  "sr-latn": CROATIAN,
  sv: SWEDISH,
  tr: "abcçdefgğhıijklmnoöprsştuüvyz",
  vi: "aăâbcdđeêfghijklmnoôơpqrstuưvwxyz",
};

/** Letters that join a keyboard together, so that one new key does not give a word away. */
export const FAMILIES: readonly string[] = [LATIN, "þŋıəɛɔ", ...Object.values(ALPHABETS)];

/** `pt-BR` is `pt`. */
export function baseLanguage(tag: string): string {
  return tag.toLowerCase().split("-")[0] ?? tag;
}

export function lettersOf(tag: string): string {
  const withScript = tag.toLowerCase().split("-").slice(0, 2).join("-");
  return ALPHABETS[withScript] ?? ALPHABETS[baseLanguage(tag)] ?? LATIN;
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
