import { InputError, type Setup } from "@hangman/engine";
import { isProblem, openRound, practiceWords, readHistory } from "@hangman/journal";
import { localDate } from "./calendar.ts";
import type { Ports } from "./ports.ts";

/** Not a fault: the player has simply done all their practice. */
export class NothingToPractise extends InputError {}

/** The longest due word, with the clue and alphabet that it was first played with. */
export async function practiceSetup({ journal, now }: Ports): Promise<Setup> {
  const words = practiceWords((await readHistory(journal)).rounds);
  const due = words.filter((word) => word.unaidedWins === 0 || word.dueAt <= now().getTime());
  for (const { roundId, word } of due) {
    const round = openRound(roundId, await journal.read(roundId));
    const setup = isProblem(round) ? undefined : round.game.context.round?.setup;
    if (!setup) continue;
    const { clue, category, list, rivals, rules } = setup;
    const { maxMisses, alphabet } = rules;
    return { word, mode: "practice", clue, category, list, rivals, rules: { maxMisses, alphabet } };
  }
  const [next] = words;
  throw new NothingToPractise(
    next
      ? `Nothing to practise now. The next word comes back on ${localDate(new Date(next.dueAt))}.`
      : "Nothing to practise. Words that you lose or need help with will come here.",
  );
}
