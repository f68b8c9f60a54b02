import { dailyRoundId, type History, isDue, lastUnfinished, practiceWords } from "@hangman/journal";
import { localDate } from "../calendar.ts";
import { dailyEdition, type Settings } from "../settings.ts";

/** What is waiting for the player. It takes the whole history, so it is no part of a view, which never waits for that. */
export interface MenuNews {
  readonly isPuzzleDone: boolean;
  readonly wordsDue: number;
  /** The id of what was left half way. */
  readonly unfinished: string | null;
}

export function menuNews(history: History, settings: Settings, now: Date): MenuNews {
  const { rounds } = history;
  const date = localDate(now);
  const puzzle = dailyRoundId({ date, edition: dailyEdition(settings) });
  return {
    isPuzzleDone: rounds.some(({ id, outcome }) => id === puzzle && outcome !== "unfinished"),
    wordsDue: practiceWords(rounds, date).filter((word) => isDue(word, now)).length,
    unfinished: lastUnfinished(history, date),
  };
}
