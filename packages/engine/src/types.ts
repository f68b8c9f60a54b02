/** The keys that a round is played with. Stored by value, so an old round always replays the same. */
export interface Alphabet {
  readonly lang: string;
  /** One lower-case code point per key, in the language's order. */
  readonly letters: string;
  /** The keys that reveal any other letter: `{ é: "e", œ: "oe" }`. */
  readonly folds: Readonly<Record<string, string>>;
}

/** One character of a word, in lower case. `keys` is empty for a space, a digit or a sign. */
export interface Glyph {
  readonly text: string;
  readonly keys: string;
}

export interface Rules {
  /** The miss that loses the round. */
  readonly maxMisses: number;
  readonly alphabet: Alphabet;
  /** The clue shows from the start. */
  readonly clueShown?: boolean;
  /** The host may swap its word for any other that agrees with what it has shown. */
  readonly evil?: boolean;
}

export const MISS_LIMITS = { min: 1, max: 26 } as const;

export const ARTS = ["gallows", "stick", "stand", "snowman", "flower", "none"] as const;
export type Art = (typeof ARTS)[number];

export const MODES = ["bank", "list", "word", "practice", "daily", "challenge", "duel"] as const;
/** Where the word came from. */
export type Mode = (typeof MODES)[number];

/** Something to guess, from a bank or from a player's list. */
export interface Entry {
  readonly text: string;
  readonly clue: string | null;
  readonly category: string | null;
}

export interface Setup {
  readonly word: string;
  readonly rules: Rules;
  readonly mode: Mode;
  readonly clue?: string;
  readonly category?: string;
  /** The title of the player's own list. */
  readonly list?: string;
  /** A picture that belongs to the round, and so overrides the player's setting. */
  readonly art?: Art;
  /** The listed words of the same shape, so that the solver can work after the list is gone. */
  readonly rivals?: readonly string[];
}

export interface RoundStarted extends Setup {
  readonly type: "round.started";
}

export type Hint =
  | { readonly kind: "clue" }
  | { readonly kind: "advice"; readonly letter: string; readonly chance: number };

/** With a guess, an evil host records the `word` that it holds from then on. */
export type Guess =
  | { readonly type: "letter.guessed"; readonly letter: string; readonly word?: string }
  | { readonly type: "answer.tried"; readonly answer: string; readonly word?: string };

export type Move =
  | Guess
  | { readonly type: "hint.given"; readonly hint: Hint }
  | { readonly type: "round.conceded" };

/** The facts of a round, and its only record. */
export type RoundEvent = RoundStarted | Move;

/** Going from screen to screen is never recorded. */
export type Navigation =
  | { readonly type: "menu.opened" }
  | { readonly type: "howto.opened" }
  | { readonly type: "game.exited" };

export type GameEvent = RoundEvent | Navigation;

export type Screen = "menu" | "howto" | "playing" | "won" | "lost" | "goodbye";

export interface Round {
  readonly setup: Setup;
  /** The word held now. Only an evil host's differs from the setup's. */
  readonly word: string;
  readonly moves: readonly Move[];
}

export type Refusal =
  | "no-round"
  | "empty"
  | "space"
  | "not-a-letter"
  | "several-letters"
  | "foreign-letter"
  | "repeated-letter"
  | "empty-answer"
  | "long-answer"
  | "repeated-answer"
  | "no-clue"
  | "contradiction"
  | "bad-limit"
  | "unplayable-word";
