import type { Move, Notice, RoundView } from "@hangman/engine";
import type { Advice } from "@hangman/solver";
import type { Play } from "./play.ts";

export interface ReviewStep {
  /** The board as it stood after this step. */
  readonly round: RoundView;
  /** Null for the opening board. */
  readonly move: Move | null;
}

export interface Review {
  readonly id: string;
  readonly steps: readonly ReviewStep[];
  readonly rivals?: readonly string[];
  readonly index: number;
}

/** What the solver makes of a review: remarks on each step, and a last word. */
export interface Coaching {
  readonly notes: readonly (readonly Notice[])[];
  readonly verdict: Notice;
}

/** What takes time to work out, and so joins a screen that is already up. */
export interface Details {
  /** Once a daily puzzle is over. */
  readonly streak?: number;
  /** Once a challenge is finished. */
  readonly resultCode?: string;
  /** The computer's next question. */
  readonly advice?: Advice;
  /** Of the word that the computer has guessed. */
  readonly spelling?: string;
  readonly coaching?: Coaching;
}

/** What the screens are drawn from. Which of them is up is the chart's state, and not in here. */
export interface Shown {
  readonly play: Play | null;
  readonly review: Review | null;
  readonly details: Details;
  /** The lengths on offer, when one is asked for. */
  readonly lengths: readonly number[];
  /** The title of the list that the computer will guess from, when a shape is asked for. */
  readonly list: string | null;
}

export const NOTHING: Shown = { play: null, review: null, details: {}, lengths: [], list: null };

/** What came of the session's work. */
export interface Fact {
  readonly type:
    | "play.opened"
    | "play.moved"
    | "length.asked"
    | "shape.asked"
    | "review.opened"
    | "details.found";
  readonly shown: Partial<Shown>;
}

/** What a command leads to. It is shown only once it has been saved. */
export interface Draft {
  readonly fact?: Fact;
  /** The move that the player is told about. */
  readonly move?: Move;
  /** It has no new record. */
  readonly isSaved?: boolean;
  /** Things to tell the player besides. */
  readonly warnings?: readonly Notice[];
  /** Why there is no fact. */
  readonly failure?: Notice;
}

export function opened(play: Play): Draft {
  return { fact: { type: "play.opened", shown: { play, details: {} } } };
}

/** For a play that was read from the journal, or that is not worth a record yet. */
export function openedUnchanged(play: Play): Draft {
  return { ...opened(play), isSaved: true };
}

export function moved(play: Play): Draft {
  return { fact: { type: "play.moved", shown: { play, details: {} } } };
}
