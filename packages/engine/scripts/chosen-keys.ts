export const LATIN = "abcdefghijklmnopqrstuvwxyz";
const DANISH = `${LATIN}æøå`;
const SWEDISH = `${LATIN}åäö`;
const CROATIAN = "abcčćdđefghijklmnopqrsštuvwxyzž";

/**
 * Keyboards that are chosen and not derived. Most keep the foreign letters that CLDR leaves out,
 * and Japanese has the plain kana, each of which reveals its voiced, small and katakana forms.
 */
export const CHOSEN_KEYS: Readonly<Record<string, string>> = {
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
  ja: "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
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
