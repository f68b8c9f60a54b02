import { type Notice, notice } from "@hangman/engine";
import {
  dailyOf,
  isEarlyPuzzle,
  NO_HISTORY,
  ownFinished,
  practiceKey,
  practiceWords,
  readHistory,
  type Summary,
  statisticsOf,
} from "@hangman/journal";
import { localDate } from "../calendar.ts";
import type { Ports } from "../ports.ts";

function onPractice({ word, lang }: Summary, played: readonly Summary[], today: string): Notice {
  const key = practiceKey(word ?? "", lang);
  const left = practiceWords(played, today).find((it) => practiceKey(it.word, it.lang) === key);
  return left ? notice("wins-needed", { count: left.winsNeeded }) : notice("word-learnt");
}

/** A puzzle's streak is in its text to share, and any other round's is of wins in a row. */
function onStreak(round: Summary, played: readonly Summary[], today: string): Notice | null {
  const edition = dailyOf(round.id)?.edition;
  const [before, after] = [played.slice(0, -1), played].map((rounds) => {
    const statistics = statisticsOf(rounds, today);
    return edition ? statistics.editions[edition] : statistics;
  });
  const { streak = 0, bestStreak: best = 0 } = after ?? {};
  const isNewBest = best > Math.max(1, before?.bestStreak ?? 0);
  if (edition) return isNewBest ? notice("daily-new-best") : null;
  if (isNewBest) return notice("streak-new-best", { streak });
  if (streak > 0) return notice("streak-so-far", { streak, best });
  return best > 1 ? notice("streak-to-beat", { best }) : null;
}

/** What a finished round added up to at the time. Null if there is nothing to say, or it was not saved. */
export async function resultNews({ journal, now }: Ports, roundId: string): Promise<Notice | null> {
  const today = localDate(now());
  const { rounds } = await readHistory(journal).catch(() => NO_HISTORY);
  const finished = ownFinished(rounds, today);
  const played = finished.slice(0, finished.findIndex(({ id }) => id === roundId) + 1);
  const round = played.at(-1);
  if (!round) return null;
  if (isEarlyPuzzle(round)) return notice("daily-too-early");
  return (round.mode === "practice" ? onPractice : onStreak)(round, played, today);
}
