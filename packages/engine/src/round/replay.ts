import { initialTransition, type SnapshotFrom } from "xstate";
import { type Chart, replayChart, stepChart } from "../chart.ts";
import type { Notice } from "../notice.ts";
import type { GameEvent, RoundEvent } from "./events.ts";
import { machine } from "./machine.ts";
import { refusalOf } from "./refusal.ts";

/** It holds the secret, so front ends are given `viewOf(game)` instead. */
export type Game = SnapshotFrom<typeof machine>;

export type Replay =
  | { readonly ok: true; readonly game: Game }
  | { readonly ok: false; readonly position: number; readonly reason: string };

export function newGame(): Game {
  return initialTransition(machine)[0];
}

/** Null if the event cannot happen. */
export function step(game: Game, event: GameEvent): Game | null {
  return stepChart(game, event);
}

export function whyRefused(game: Game, event: RoundEvent): Notice | null {
  return refusalOf(game.hasTag("inPlay") ? game.context.round : null, event);
}

/** The game, held to the one round that a log has. */
export const roundChart: Chart<Game, RoundEvent> = {
  initial: newGame,
  step: (game, event) =>
    event.type === "round.started" && game.context.round ? null : step(game, event),
  whyRefused,
};

/** The state of a round, or the position (from 0) of its first event that could not have happened. */
export function replay(events: readonly RoundEvent[]): Replay {
  const result = replayChart(roundChart, events);
  return result.ok ? { ok: true, game: result.state } : result;
}
