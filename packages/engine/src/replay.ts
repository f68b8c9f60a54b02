import { initialTransition, type SnapshotFrom, transition } from "xstate";
import { machine } from "./machine.ts";
import { refusalOf } from "./refusal.ts";
import type { GameEvent, Refusal, RoundEvent } from "./types.ts";

/** It holds the secret, so front ends are given `viewOf(game)` instead. */
export type Game = SnapshotFrom<typeof machine>;

export type Replay =
  | { readonly ok: true; readonly game: Game }
  | { readonly ok: false; readonly position: number; readonly reason: Refusal | "out-of-turn" };

export function newGame(): Game {
  return initialTransition(machine)[0];
}

/** The one step behind play, resume, statistics and review. Null if the event cannot happen. */
export function step(game: Game, event: GameEvent): Game | null {
  // XState ignores an unhandled event silently, so ask first.
  return game.can(event) ? transition(machine, game, event)[0] : null;
}

export function whyRefused(game: Game, event: RoundEvent): Refusal | null {
  return refusalOf(game.matches("playing") ? game.context.round : null, event);
}

/** The state of a round, or the position (from 0) of its first event that could not have happened. */
export function replay(events: readonly RoundEvent[]): Replay {
  let game = newGame();
  for (const [position, event] of events.entries()) {
    const isSecondStart = event.type === "round.started" && position > 0;
    const next = isSecondStart ? null : step(game, event);
    if (!next) return { ok: false, position, reason: whyRefused(game, event) ?? "out-of-turn" };
    game = next;
  }
  return { ok: true, game };
}
