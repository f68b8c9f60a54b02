import { InputError, newGame, roundOf, step } from "@hangman/engine";
import { lastFinished, readHistory, readRound } from "@hangman/journal";

import { localDate } from "../calendar.ts";
import type { Draft, ReviewStep } from "../flow/facts.ts";
import type { Opener } from "./opener.ts";

/** Replays a finished round, by default the newest. Throws an InputError if there is none. */
export async function review({ ports }: Opener, wanted?: string): Promise<Draft> {
  const { journal } = ports;
  const id = wanted ?? lastFinished(await readHistory(journal), localDate(ports.now()));
  if (id === null) throw new InputError("nothing-to-review");
  const { state, records } = await readRound(journal, id);
  if (state.hasTag("inPlay")) throw new InputError("review-unfinished", { id });

  let game = newGame();
  const steps = records.map(({ event }): ReviewStep => {
    game = step(game, event) ?? game;
    return { round: roundOf(game), move: event.type === "round.started" ? null : event };
  });
  const { rivals } = state.context.round?.setup ?? {};
  const review = { id, steps, rivals, index: 0 };
  return { fact: { type: "review.opened", shown: { review, details: {} } } };
}
