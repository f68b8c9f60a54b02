import { alphabetFor, spell } from "@hangman/engine";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface Graded {
  readonly text: string;
  /** What being little known adds to the word's score, counted in misses. */
  readonly strangeness?: number;
}

/** A player sees the answer once this share of its letters shows. */
const RECOGNISED_AT = 0.75;
const EASY_SHARE = 0.35;
const HARD_SHARE = 0.25;
/** Settles ties, which a short list is full of. */
const USUAL_ORDER = "eaiorntslcudpmhgbfywkvxzjq";

/** Gives a word its level, by where its score would stand among those of `peers`. */
export function graderFor(peers: readonly Graded[], lang: string): (word: Graded) => Level {
  const texts = peers.map(({ text }) => text);
  const alphabet = alphabetFor(lang, texts);
  const keysOf = (text: string): string[] => spell(text, alphabet).flatMap(({ keys }) => [...keys]);
  const order = commonestFirst([...alphabet.letters], texts, keysOf);
  const scoreOf = ({ text, strangeness = 0 }: Graded): number =>
    missesOn(keysOf(text), order) + strangeness;

  const scores = Float64Array.from(peers, scoreOf).sort();
  const scoreAt = (share: number): number => scores[Math.floor(scores.length * share)] ?? 0;
  const [normalFrom, hardFrom] = [scoreAt(EASY_SHARE), scoreAt(1 - HARD_SHARE)];
  return (word) => {
    const score = scoreOf(word);
    if (score < normalFrom) return "easy";
    return score >= hardFrom && score > normalFrom ? "hard" : "normal";
  };
}

function commonestFirst(
  letters: string[],
  texts: readonly string[],
  keysOf: (text: string) => string[],
): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) {
    for (const key of new Set(keysOf(text))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const count = (key: string): number => counts.get(key) ?? 0;
  const usualPlace = (key: string): number => `${USUAL_ORDER}${key}`.indexOf(key);
  return letters.sort((a, b) => count(b) - count(a) || usualPlace(a) - usualPlace(b));
}

/** The misses of a player who calls letters in `order` until the word can be recognised. */
function missesOn(keys: readonly string[], order: readonly string[]): number {
  let [shown, misses] = [0, 0];
  for (const letter of order) {
    if (shown >= keys.length * RECOGNISED_AT) break;
    const hits = keys.filter((key) => key === letter).length;
    shown += hits;
    if (hits === 0) misses += 1;
  }
  return misses;
}
