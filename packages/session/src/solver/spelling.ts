import {
  characters,
  mistakesIn,
  mistakeText,
  type Notice,
  notice,
  type RoundView,
} from "@hangman/engine";
import type { Coaching, ReviewStep } from "../flow/facts.ts";

function verdictOn(round: RoundView): Notice {
  const { misses, gaveUp, timedOut } = round;
  if (misses > 0) return notice("coach-misspelt", { mistakes: mistakesIn(round).map(mistakeText) });
  if (gaveUp) return notice("coach-you-gave-up", { misses });
  return timedOut ? notice("coach-your-time-ran-out", { misses }) : notice("coach-spelt-right");
}

/** A spelling has no odds. Each wrong letter is answered with the one that belonged there. */
export function spellingCoaching(steps: readonly ReviewStep[], last: RoundView): Coaching {
  const letters = characters(last.word ?? "");
  const notes = steps.map(({ move, round }, index): Notice[] => {
    const place = steps[index - 1]?.round.nextBlank ?? 0;
    const isWrong = move?.type === "letter.guessed" && !round.attempts.at(-1)?.hit;
    return isWrong ? [notice("coach-wanted", { letter: letters[place] ?? "" })] : [];
  });
  return { notes, verdict: verdictOn(last) };
}
