import {
  type Alphabet,
  alphabetFor,
  checkedEntry,
  clueParts,
  type Entry,
  fingerprint,
  type Mode,
  pickRules,
  type RoundRules,
  type Rules,
  rulesInForce,
  type Setup,
  secretOf,
} from "@hangman/engine";
import type { OwnList, Ports } from "../ports.ts";
import { choiceOf, missLimit, type Settings } from "../settings.ts";

// Enough of a list's words to tell it from another, however long it is.
const WORDS_IN_A_KEY = 200;

/** What the settings deal from. */
export interface Words {
  readonly mode: Mode;
  readonly lang: string;
  /** Those that come with these words, and override the player's settings. */
  readonly rules?: Rules;
  readonly pool: readonly Entry[];
  /** The whole list, of which the pool may be a part. */
  readonly list?: OwnList;
}

export const textsOf = (entries: readonly Entry[]): string[] => entries.map(({ text }) => text);

/** A word that is spelt, said, shown or pictured cannot be swapped. */
function isEvil({ evil, spell, say, look, pictureClues }: Rules): boolean {
  return evil === true && !spell && !say && !look && !pictureClues;
}

/** Throws an InputError that names what exists, if the settings leave no word. */
export async function wordsFor(
  ports: Pick<Ports, "loadBank" | "openList">,
  settings: Settings,
): Promise<Words> {
  const { word, clue = null, lang, category } = settings;
  if (word !== undefined) {
    return { mode: "word", lang, pool: [checkedEntry({ text: word, clue, category: null })] };
  }
  const { narrow, poolFor, wholeBank } = await import("./narrowing.ts");
  if (settings.list === undefined) {
    const load = isEvil(settings) && category === undefined ? wholeBank : poolFor;
    return { mode: "bank", lang, pool: await load(ports.loadBank, choiceOf(settings)) };
  }
  const list = await ports.openList(settings.list);
  const choice = { ...choiceOf(settings), lang: list.lang ?? lang };
  return {
    mode: "list",
    lang: choice.lang,
    rules: pickRules(list, "list"),
    pool: narrow(list.entries, choice),
    list,
  };
}

export function takesAnyThemedWord(settings: Settings): boolean {
  const { word, list, seed, evil, pictureClues } = settings;
  const { category, level, length } = choiceOf(settings);
  const narrowing = [word, list, seed, category, level, length];
  return !evil && !pictureClues && narrowing.every((it) => it === undefined);
}

const alphabets = new WeakMap<readonly Entry[], Alphabet>();

/** One keyboard for all of the words, so that it gives none away. A long list makes it slow. */
function keyboardFor({ lang, pool, list }: Words, { strictAccents }: Rules): Alphabet {
  const entries = list?.entries ?? pool;
  const known = alphabets.get(entries);
  const isKnown = known?.lang === lang && !known.strict === !strictAccents;
  const alphabet = isKnown ? known : alphabetFor(lang, textsOf(entries), strictAccents);
  alphabets.set(entries, alphabet);
  return alphabet;
}

export function listKeyOf({ entries }: OwnList): string {
  const stride = Math.ceil(entries.length / WORDS_IN_A_KEY);
  const sample = entries.filter((_, index) => index % stride === 0);
  return fingerprint([entries.length, ...textsOf(sample)].join("\n"));
}

export function roundRules(
  rules: Settings,
  word: string,
  alphabet: Alphabet,
  clue = "",
): RoundRules {
  const showsPicture = rules.pictureClues && clueParts(clue).picture !== "";
  return {
    maxMisses: missLimit(rules.misses, word),
    alphabet,
    clueShown: rules.clues || showsPicture || undefined,
    ...rulesInForce(rules, "round"),
  };
}

export function setupFor(entry: Entry, words: Words, settings: Settings): Setup {
  const rules = { ...settings, ...words.rules };
  // Only a bank or a list has other words to swap for.
  const evil = isEvil(rules) && (words.mode === "bank" || words.mode === "list");
  // A clue, or a category that the player did not choose, would be untrue after a swap.
  const hasCategory = !evil || rules.category !== undefined;
  const secret = secretOf(entry.text, words.lang, rules.givesArticles);
  const clue = evil ? undefined : (entry.clue ?? undefined);
  return {
    ...secret,
    mode: words.mode,
    clue,
    category: hasCategory ? (entry.category ?? undefined) : undefined,
    list: words.list?.title ?? undefined,
    art: words.rules?.picture,
    rules: roundRules({ ...rules, evil }, secret.word, keyboardFor(words, rules), clue),
  };
}

/** Rivals are saved, so their number is capped. An evil host cannot do without its own. */
export const MAX_SAVED_RIVALS = { fair: 1_000, evil: 20_000 };

/** An even sample that is small enough to save, and still holds the words that were dealt. */
export function thinned(rivals: readonly string[], dealt: readonly string[]): string[] {
  const stride = Math.ceil(rivals.length / MAX_SAVED_RIVALS.evil);
  const kept = new Set(dealt);
  return rivals.filter((word, index) => index % stride === 0 || kept.has(word));
}
