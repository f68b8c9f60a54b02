import {
  type GuessingView,
  guessingViewOf,
  type MatchView,
  matchViewOf,
  type Notice,
  notice,
  type Report,
  type RoundView,
  reportOf,
  type Screen,
  type SeatView,
  viewOf,
} from "@hangman/engine";
import { type Daily, dailyOf, matchRoundId } from "@hangman/journal";
import { type Feedback, feedbackOn } from "./feedback.ts";
import { gameOf, type MatchStage, type ReviewStage, type ReviewStep, type Stage } from "./stage.ts";

export const MENU = ["howto", "start", "exit"] as const;
/** Each is the type of the command that chooses it. */
export type MenuItem = (typeof MENU)[number];

export interface ReviewView {
  readonly index: number;
  readonly last: number;
  /** What happened in this step. */
  readonly event: Notice;
  /** The coach's remarks on it. Null until the coach has thought. */
  readonly notes: readonly Notice[] | null;
  /** The coach's last word, on the last step. */
  readonly verdict: Notice | null;
}

export interface StageView {
  /**
   * Beside the game's own: the question of a `length`; a match's `intro`, the `setting` of a duel's
   * word and the `report`; the `shape` of a word that the computer is `guessing`; and a `review`.
   * A room has a `lobby`, and is `watching` for one who has no board of the word.
   */
  readonly screen:
    | Screen
    | "length"
    | "intro"
    | "setting"
    | "report"
    | "shape"
    | "guessing"
    | "review"
    | "lobby"
    | "watching";
  /** The menu's choices, where it is on offer. */
  readonly menu: readonly MenuItem[];
  /** What `resume` or, in a review, `review` takes to come back here. Null until that is saved. */
  readonly id: string | null;
  readonly round: RoundView | null;
  /** What `review` takes for this round. */
  readonly roundId: string | null;
  /** `streak` comes once the puzzle is over. */
  readonly daily: (Daily & { readonly streak: number | null }) | null;
  /** `best` is the most words won in another survival run. */
  readonly match: (MatchView & { readonly best: number | null }) | null;
  /** For a finished match. `code` is a challenge's result code. */
  readonly report: (Report & { readonly code: string | null }) | null;
  /** `question` is null while the computer thinks, and after the end. */
  readonly guessing:
    | (GuessingView & {
        readonly question: { readonly letter: string; readonly candidates: number } | null;
      })
    | null;
  readonly review: ReviewView | null;
  /** The lengths on offer, when one is asked for. */
  readonly lengths: readonly number[] | null;
  /** The title of the list that the computer will guess from, when a shape is asked for. */
  readonly list: string | null;
}

/** A `lost` connection is retried. After an `ended` one, the feedback says why. */
export type Connection = "opening" | "open" | "lost" | "ended";

/** Its round is the view's own. */
export type RoomView = Omit<SeatView, "round"> & {
  readonly code: string;
  readonly connection: Connection;
};

/** All that an app may know. It is plain data, built field by field, and never holds a secret. */
export interface View extends StageView {
  readonly feedback: Feedback | null;
  /** Said beside the game, such as that it is not being saved. They last until it is left. */
  readonly warnings: readonly Notice[];
  /** What the session is waiting for. A command may be sent all the same. */
  readonly waitingFor: "words" | "journal" | "solver" | "server" | null;
  readonly secondsLeft: number | null;
  readonly room: RoomView | null;
}

export const EMPTY_VIEW = {
  menu: [],
  id: null,
  round: null,
  roundId: null,
  daily: null,
  match: null,
  report: null,
  guessing: null,
  review: null,
  lengths: null,
  list: null,
} as const;

function gameView(stage: Stage): StageView {
  const game = gameOf(stage);
  return { ...EMPTY_VIEW, ...viewOf(game), menu: game.can({ type: "game.exited" }) ? MENU : [] };
}

function matchView(stage: MatchStage): StageView {
  const { log, hasMovedOn, best = null, resultCode = null } = stage;
  const match = matchViewOf(log.state);
  const { position, finished, kind } = match;
  const view = {
    ...gameView(stage),
    id: position > 0 ? log.id : null,
    roundId: position > 0 ? matchRoundId(log.id, position) : null,
    match: { ...match, best },
    report: finished ? { ...reportOf([match]), code: resultCode } : null,
  };
  if (log.state.matches("playing") || (position > 0 && !hasMovedOn)) return view;
  const screen = finished ? "report" : kind === "duel" ? "setting" : "intro";
  return { ...view, screen, round: null, menu: finished ? MENU : [] };
}

function reviewView({ id, steps, index, coaching }: ReviewStage): StageView {
  const { round, move } = steps[index] as ReviewStep;
  const last = steps.length - 1;
  const review = {
    index,
    last,
    event: move ? feedbackOn(move, round) : notice("round-begins"),
    notes: coaching?.notes[index] ?? null,
    verdict: index === last ? (coaching?.verdict ?? null) : null,
  };
  return { ...EMPTY_VIEW, screen: "review", id, round, roundId: id, review };
}

export function stageViewOf(stage: Stage): StageView {
  switch (stage.kind) {
    case "menu":
      return gameView(stage);
    case "length":
      return { ...EMPTY_VIEW, screen: "length", lengths: stage.lengths };
    case "shape":
      return { ...EMPTY_VIEW, screen: "shape", list: stage.list };
    case "round": {
      const { id } = stage.log;
      const puzzle = dailyOf(id);
      const daily = puzzle && { ...puzzle, streak: stage.streak ?? null };
      return { ...gameView(stage), id, roundId: id, daily };
    }
    case "match":
      return matchView(stage);
    case "guessing": {
      const { log, advice } = stage;
      const question = advice ? { letter: advice.letter, candidates: advice.candidates } : null;
      const guessing = { ...guessingViewOf(log.state), question };
      return { ...EMPTY_VIEW, screen: "guessing", id: log.id, guessing };
    }
    case "review":
      return reviewView(stage);
  }
}
