import { isMove, type RoundEvent } from "@hangman/engine";
import type { MatchLog } from "./log.ts";
import type { JournalRecord } from "./record.ts";

/** Each of a match's words as the records that a single round would have. */
export function roundsIn({ records, state }: MatchLog): JournalRecord<RoundEvent>[][] {
  const rounds: JournalRecord<RoundEvent>[][] = [];
  for (const { event, ...stamp } of records) {
    if (event.type === "word.started") {
      const setup = state.context.rules.duel
        ? event.setup
        : state.context.rules.deck[rounds.length];
      if (setup) rounds.push([{ ...stamp, seq: 0, event: { ...setup, type: "round.started" } }]);
    } else if (isMove(event)) {
      const round = rounds.at(-1);
      round?.push({ ...stamp, seq: round.length, event });
    }
  }
  return rounds;
}
