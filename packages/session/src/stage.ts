import {
  type Game,
  InputError,
  type Move,
  type Navigation,
  type Notice,
  newGame,
  type RoundView,
  rivalsAmong,
  step,
} from "@hangman/engine";
import {
  extended,
  type GuessingLog,
  type Log,
  type MatchLog,
  type RoundLog,
} from "@hangman/journal";
import type { Advice } from "@hangman/solver";

export interface RoundStage {
  readonly kind: "round";
  readonly log: RoundLog;
  /** The solver's words for this run, where they are too many to save with the round. */
  readonly rivals?: readonly string[];
  /** Worked out once a daily puzzle is over. */
  readonly streak?: number;
}

export interface MatchStage {
  readonly kind: "match";
  readonly log: MatchLog;
  /** The player has left the last word's result, for the report or the setting of a word. */
  readonly hasMovedOn: boolean;
  /** The most words won in an earlier survival run. */
  readonly best?: number;
  /** Worked out once a challenge is finished. */
  readonly resultCode?: string;
}

export interface GuessingStage {
  readonly kind: "guessing";
  readonly log: GuessingLog;
  /** The whole of the player's list, of which only a part is saved. */
  readonly words?: readonly string[];
  /** The computer's next question, once it has thought of one. */
  readonly advice?: Advice;
}

export interface ReviewStep {
  /** The board as it stood after this step. */
  readonly round: RoundView;
  /** Null for the opening board. */
  readonly move: Move | null;
}

/** What the solver makes of a review: remarks on each step, and a last word. */
export interface Coaching {
  readonly notes: readonly (readonly Notice[])[];
  readonly verdict: Notice;
}

export interface ReviewStage {
  readonly kind: "review";
  readonly id: string;
  readonly steps: readonly ReviewStep[];
  readonly rivals?: readonly string[];
  readonly index: number;
  readonly coaching?: Coaching;
  readonly openedFrom: Stage;
}

export type LoggedStage = RoundStage | MatchStage | GuessingStage;

/** What the session has before it. It holds secrets, so apps are given only its view. */
export type Stage =
  /** The menu, how to play or the goodbye. Reading how to play only pauses a match. */
  | { readonly kind: "menu"; readonly game: Game; readonly paused?: MatchStage }
  | { readonly kind: "length"; readonly lengths: readonly number[] }
  | { readonly kind: "shape"; readonly list: string | null }
  | LoggedStage
  | ReviewStage;

/** Where the game's own chart stands. The other stages are reached from its menu. */
export function gameOf(stage: Stage): Game {
  if (stage.kind === "menu") return stage.game;
  if (stage.kind === "round") return stage.log.state;
  return stage.kind === "match" ? stage.log.state.context.game : newGame();
}

/** Takes the chart's own arrow. Where it has none, as from the menu to the menu, the game stays. */
export function navigate(stage: Stage, type: Navigation["type"]): Stage {
  const game = gameOf(stage);
  const next = step(game, { type });
  if (!next && type !== "menu.opened") return stage;
  const match = stage.kind === "menu" ? stage.paused : stage.kind === "match" ? stage : undefined;
  return { kind: "menu", game: next ?? game, paused: type === "howto.opened" ? match : undefined };
}

/** The words that the solver and an evil host choose among, where the round has its own. */
export function rivalsOf(stage: Stage): readonly string[] | undefined {
  const { round } = gameOf(stage).context;
  const kept = stage.kind === "match" ? stage.log.state.context.rules.rivals : undefined;
  if (kept && round) return rivalsAmong(kept, round.setup);
  return (stage.kind === "round" ? stage.rivals : undefined) ?? round?.setup.rivals;
}

export function deadlineOf(stage: Stage): number | null {
  return stage.kind === "match" ? stage.log.state.context.deadline : null;
}

/** The stage after one more event. Throws an InputError that says why it cannot happen. */
export function advanced<Advanced extends LoggedStage>(
  stage: Advanced,
  event: Advanced["log"]["records"][number]["event"],
  time: Date,
): Advanced {
  const log = extended<Log>(stage.log, event, time);
  if ("code" in log) throw new InputError(log);
  return withLog(stage, log);
}

/** What was worked out from the old log does not hold for the new one. */
export function withLog<Changed extends LoggedStage>(stage: Changed, log: Log): Changed {
  return { ...stage, log, advice: undefined, resultCode: undefined };
}
