import type { Alphabet, Glyph } from "../letters/alphabet.ts";
import { baseLanguage } from "../letters/languages.ts";
import type { RoundRules } from "./events.ts";

const VOWELS = "aeiouæœøıəɛɔаеиоуыэюяієαεηιουω";
const WHERE_Y_IS_A_VOWEL = "cs cy da et fi fr is lt nb nn no pl sk sv vi".split(" ");

function isVowel(key: string, { lang }: Alphabet): boolean {
  const [plain = ""] = key.normalize("NFD");
  if (plain === "y") return WHERE_Y_IS_A_VOWEL.includes(baseLanguage(lang));
  // These two look like a vowel with a mark, and are consonants.
  return plain !== "" && VOWELS.includes(plain) && !"йў".includes(key);
}

function placesNamed(glyphs: readonly Glyph[], { show, alphabet }: RoundRules): number[] {
  const letters = glyphs.flatMap(({ keys }, place) => (keys ? [place] : []));
  if (show === "vowels") return letters.filter((at) => isVowel(glyphs[at]?.keys ?? "", alphabet));
  return show
    ? letters.filter((at) => at === letters[0] || (show === "ends" && at === letters.at(-1)))
    : [];
}

/** The places that a word to spell starts with. The last is held back if no other would be blank. */
export function placesShown(glyphs: readonly Glyph[], rules: RoundRules): number[] {
  const places = placesNamed(glyphs, rules);
  return glyphs.some(({ keys }, at) => keys && !places.includes(at)) ? places : places.slice(0, -1);
}

/** The keys that a word to guess starts with. Those of its last letter are held back likewise. */
export function keysShown(glyphs: readonly Glyph[], rules: RoundRules): string[] {
  const { show, alphabet } = rules;
  const keys =
    show === "vowels"
      ? [...alphabet.letters].filter((key) => isVowel(key, alphabet))
      : placesNamed(glyphs, rules).flatMap((place) => [...(glyphs[place]?.keys ?? "")]);
  const letters = glyphs.filter((glyph) => glyph.keys);
  if (letters.some((glyph) => !keys.some((key) => glyph.keys.includes(key)))) return keys;
  return keys.filter((key) => !letters.at(-1)?.keys.includes(key));
}
