import { lowerCase } from "@hangman/engine";
import { sortKeyAsOf } from "./order.ts";
import { ownFinished } from "./own-rounds.ts";
import type { Summary } from "./summary.ts";

/** A troublesome word is due at once, then this many calendar days after each unaided win, then never. */
const INTERVALS_IN_DAYS = [0, 1, 3, 7, 21];

export interface PracticeWord {
  /** The last round that had the word, which holds its clue and alphabet. */
  readonly roundId: string;
  readonly word: string;
  readonly lang: string;
  /** In milliseconds since 1970. */
  readonly dueAt: number;
  /** The unaided wins that it still needs. */
  readonly winsNeeded: number;
}

export const practiceKey = (word: string, lang: string): string =>
  `${lang} ${lowerCase(word, lang)}`;

/** The start of a later day, so that a word from last evening is there for this morning's practice. */
function dayStart(time: number, daysLater: number): number {
  const day = new Date(time);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + daysLater).getTime();
}

export function isDue({ winsNeeded, dueAt }: PracticeWord, now: Date): boolean {
  return winsNeeded === INTERVALS_IN_DAYS.length || dueAt <= now.getTime();
}

/** The words that were lost, misspelt or needed help and are not yet learnt, the longest due first. */
export function practiceWords(rounds: readonly Summary[], today?: string): PracticeWord[] {
  const sortKey = sortKeyAsOf(today);
  const words = new Map<string, PracticeWord>();
  for (const round of ownFinished(rounds, today)) {
    const { id, word, lang, outcome, helped, isMisspelt, lastAt } = round;
    if (word === null) continue;
    const key = practiceKey(word, lang);
    const known = words.get(key);
    const endedAt = sortKey(lastAt) === lastAt ? Date.parse(lastAt) : 0;
    const isUnaided = outcome === "won" && !helped && !isMisspelt;
    if (isUnaided && (!known || endedAt < known.dueAt)) continue;
    const winsNeeded = isUnaided && known ? known.winsNeeded - 1 : INTERVALS_IN_DAYS.length;
    const days = INTERVALS_IN_DAYS.at(-winsNeeded);
    const dueAt = days ? dayStart(endedAt, days) : endedAt;
    if (winsNeeded === 0) words.delete(key);
    else words.set(key, { roundId: id, word, lang, winsNeeded, dueAt });
  }
  return [...words.values()].sort((one, other) => one.dueAt - other.dueAt);
}
