import { alphabetFor, type Entry, spell } from "@hangman/engine";
import type { Level } from "./levels.ts";

/** A player sees the answer once this share of its letters shows. */
const RECOGNISED_AT = 0.75;
const EASY_SHARE = 0.35;
const HARD_SHARE = 0.25;
/** A longer list is judged by an even sample of itself. */
const MAX_PEERS = 5000;
/** Settles ties, which a short list is full of. */
const USUAL_ORDER = "eaiorntslcudpmhgbfywkvxzjq";

/** The levels of a player's own list, of which only the spelling is known: fewer misses is easier. */
export function gradeByMisses(list: readonly Entry[], lang: string): Level[] {
  const texts = list.map(({ text }) => text);
  const peers = texts.filter((_, index) => index % Math.ceil(texts.length / MAX_PEERS) === 0);
  const alphabet = alphabetFor(lang, texts);
  const keysOf = (text: string): string[] => [
    ...spell(text, alphabet).reduce((all, { keys }) => all + keys, ""),
  ];
  const order = commonestFirst([...alphabet.letters], peers.map(keysOf));
  const scoreOf = (text: string): number => missesOn(keysOf(text), order);

  const tally = new Map<number, number>();
  for (const score of peers.map(scoreOf)) tally.set(score, (tally.get(score) ?? 0) + 1);
  return texts.map((text) => {
    const share = peersBelow(scoreOf(text), tally) / peers.length;
    if (share < EASY_SHARE) return "easy";
    return share > 1 - HARD_SHARE ? "hard" : "normal";
  });
}

/** Those with the same score count as half, so that a big tie does not empty a level. */
function peersBelow(score: number, tally: ReadonlyMap<number, number>): number {
  let below = (tally.get(score) ?? 0) / 2;
  for (const [other, count] of tally) if (other < score) below += count;
  return below;
}

function commonestFirst(letters: string[], spellings: readonly string[][]): string[] {
  const counts = new Map<string, number>();
  for (const keys of spellings) {
    for (const key of new Set(keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const count = (key: string): number => counts.get(key) ?? 0;
  const usualPlace = (key: string): number => `${USUAL_ORDER}${key}`.indexOf(key);
  return letters.sort((a, b) => count(b) - count(a) || usualPlace(a) - usualPlace(b));
}

/** The misses of a player who calls letters in `order` until the word can be recognised. */
function missesOn(keys: readonly string[], order: readonly string[]): number {
  const turns = keys.map((key) => order.indexOf(key) + 1).sort((a, b) => a - b);
  const needed = turns.slice(0, Math.ceil(turns.length * RECOGNISED_AT));
  return (needed.at(-1) ?? 0) - new Set(needed).size;
}
