import { InputError, newGame, roundOf, step } from "@hangman/engine";
import { lastFinished, readHistory, readRound } from "@hangman/journal";
import type { Draft } from "../acting.ts";
import { localDate } from "../calendar.ts";
import type { ReviewStep } from "../stage.ts";
import type { Opener } from "./opener.ts";

/** Replays a finished round, by default the newest. Throws an InputError if there is none. */
export async function review({ ports, stage }: Opener, wanted?: string): Promise<Draft> {
  const { journal } = ports;
  const id = wanted ?? lastFinished(await readHistory(journal), localDate(ports.now()));
  if (id === null) throw new InputError("nothing-to-review");
  const { state, records } = await readRound(journal, id);
  if (state.matches("playing")) throw new InputError("review-unfinished", { id });

  let game = newGame();
  const steps = records.map(({ event }): ReviewStep => {
    game = step(game, event) ?? game;
    return { round: roundOf(game), move: event.type === "round.started" ? null : event };
  });
  const { rivals } = state.context.round?.setup ?? {};
  const openedFrom = stage.kind === "review" ? stage.openedFrom : stage;
  return { stage: { kind: "review", id, steps, rivals, index: 0, openedFrom } };
}
