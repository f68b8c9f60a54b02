import type { GuessingView, MatchView, Notice, Report, RoundView, SeatView } from "@hangman/engine";
import type { Daily } from "@hangman/journal";
import type { Command } from "./commands.ts";
import type { Feedback } from "./feedback.ts";
import type { Try } from "./flow/play.ts";

export const MENU = ["howto", "start", "exit"] as const;
/** Each is the type of the command that chooses it. */
export type MenuItem = (typeof MENU)[number];

/** The type of a command, or a `move` that has a button of its own: `?`, `!` or an empty one. */
export type Offer = Command["type"] | "clue" | "advice" | "next-letter" | "give-up" | "cover";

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

/** `asking` waits for the host to let it in, and a `lost` one is retried. After an `ended` one, the feedback says why. */
export type Connection = "opening" | "asking" | "open" | "lost" | "ended";

/** Its round and its offers are the view's own. */
export type RoomView = Omit<SeatView, "round" | "offers" | "speech"> & {
  readonly code: string;
  /** For the host: what the room's link holds beside the code. */
  readonly pass?: string;
  readonly connection: Connection;
  /** What the seat is to do, or is waiting for. Null where the screen speaks for itself. */
  readonly status: Notice | null;
  /** For the host: the players whom the room is waiting for. */
  readonly awaited: readonly string[];
};

/** Every view has each of these keys. One that its screen has no use for is null. */
interface Parts {
  /** What `resume` or, in a review, `review` takes to come back here. Null until that is saved. */
  readonly id: string;
  readonly round: RoundView;
  /** What `review` takes for this round. */
  readonly roundId: string;
  /** `streak` comes once the puzzle is over. */
  readonly daily: Daily & { readonly streak: number | null };
  /** `best` is the most words won in another survival run. `tries` are those that an intro can go on with. */
  readonly match: MatchView & {
    readonly best: number | null;
    readonly isNewBest: boolean;
    readonly tries?: readonly Try[];
  };
  /** For a finished match. `code` is a challenge's result code. */
  readonly report: Report & { readonly code: string | null };
  /** `question` is null while the computer thinks, and after the end. */
  readonly guessing: GuessingView & {
    readonly question: { readonly letter: string; readonly candidates: number } | null;
    /** Once it is guessed, as the computer's words spell it. */
    readonly word: string | null;
  };
  readonly review: ReviewView;
  readonly lengths: readonly number[];
  /** The title of the list that the computer will guess from. */
  readonly list: string;
  readonly room: RoomView;
}

export type SomeParts = { readonly [Part in keyof Parts]?: Parts[Part] | null };

export const NO_PARTS: Readonly<Record<keyof Parts, null>> = {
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
  room: null,
};

/** A screen with the parts that it always `Has`, and those that it `May` have. */
type On<
  Name,
  Has extends keyof Parts = never,
  May extends keyof Parts = never,
> = Name extends string
  ? { readonly screen: Name } & {
      readonly [Part in keyof Parts]: Part extends Has
        ? Parts[Part]
        : Part extends May
          ? Parts[Part] | null
          : null;
    }
  : never;

type Around = "id" | "roundId" | "room";

export type ScreenView =
  | On<"menu" | "howto" | "goodbye">
  /** The question of how long the word is to be. */
  | On<"length", "lengths">
  | On<"playing" | "won" | "lost", "round", Around | "daily" | "match" | "report">
  | On<"intro", "match">
  /** A duel's word is asked for. */
  | On<"setting", "match", Around>
  /** Of a room's players, only the host has the report. */
  | On<"report", "match", Around | "round" | "report">
  /** The computer asks for the shape of the word that it is to guess. */
  | On<"shape", never, "list">
  | On<"guessing", "guessing" | "id">
  | On<"review", "review" | "round" | "id" | "roundId">
  /** A room's, which is unknown until the server has answered. */
  | On<"lobby", never, "match" | "room">
  /** For one in a room who has no board of the word. */
  | On<"watching", "match" | "room", "round" | "roundId">;

export interface Choices {
  /** What may be done now, besides opening something else to play. */
  readonly offers: readonly Offer[];
  /** The menu's choices, where it is on the screen. */
  readonly menu: readonly MenuItem[];
}

export interface Activity {
  readonly feedback: Feedback | null;
  /** Said beside the game, such as that it is not being saved. They last until it is left. */
  readonly warnings: readonly Notice[];
  /** What the session is waiting for. A command may be sent all the same. */
  readonly waitingFor: "words" | "journal" | "solver" | "server" | null;
  readonly secondsLeft: number | null;
}

/** All that an app may know. It is plain data, built field by field, and never holds a secret. */
export type View = ScreenView & Choices & Activity;

export type ViewOn<Name extends View["screen"]> = Extract<View, { readonly screen: Name }>;
export type BoardView = ViewOn<"playing" | "won" | "lost">;

/** What `?` would give. A word on show has to be covered first. */
export function helpOn({ shownWord, hasHiddenClue, offersAdvice, spells }: RoundView): Offer[] {
  if (shownWord !== null) return ["cover"];
  if (hasHiddenClue) return ["clue"];
  return offersAdvice ? [spells ? "next-letter" : "advice"] : [];
}
