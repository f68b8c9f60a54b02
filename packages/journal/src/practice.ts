import { lowerCase } from "@hangman/engine";
import { DAY_MS, sortKeyAsOf } from "./order.ts";
import { ownFinished } from "./own-rounds.ts";
import type { Summary } from "./summary.ts";

/** A troublesome word is due at once, then this many days after each unaided win, then never. */
const INTERVALS_IN_DAYS = [0, 1, 3, 7, 21];

export interface PracticeWord {
  /** The last round that had the word, which holds its clue and alphabet. */
  readonly roundId: string;
  readonly word: string;
  /** In milliseconds since 1970. */
  readonly dueAt: number;
  readonly unaidedWins: number;
}

/** The words that were lost, misspelt or needed help and are not yet learnt, the longest due first. */
export function practiceWords(rounds: readonly Summary[], today?: string): PracticeWord[] {
  const sortKey = sortKeyAsOf(today);
  const words = new Map<string, PracticeWord>();
  for (const round of ownFinished(rounds, today)) {
    const { id, word, lang, outcome, helped, isMisspelt, lastAt } = round;
    if (word === null) continue;
    const key = `${lang} ${lowerCase(word, lang)}`;
    const known = words.get(key);
    const endedAt = sortKey(lastAt) === lastAt ? Date.parse(lastAt) : 0;
    const isUnaided = outcome === "won" && !helped && !isMisspelt;
    if (isUnaided && (!known || endedAt < known.dueAt)) continue;
    const unaidedWins = isUnaided && known ? known.unaidedWins + 1 : 0;
    const days = INTERVALS_IN_DAYS[unaidedWins];
    if (days === undefined) words.delete(key);
    else words.set(key, { roundId: id, word, unaidedWins, dueAt: endedAt + days * DAY_MS });
  }
  return [...words.values()].sort((one, other) => one.dueAt - other.dueAt);
}
