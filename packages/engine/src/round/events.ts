import * as v from "valibot";
import { Alphabet } from "../letters/alphabet.ts";
import { ruleSchemas } from "../rules/rules.ts";
import { ARTS } from "../rules/table.ts";
import { type Infer, Text } from "../schema.ts";

const MODES = ["bank", "list", "word", "practice", "daily", "challenge", "duel"] as const;
/** Where the word came from. */
export type Mode = (typeof MODES)[number];

/** What the chosen rules come to for one word. */
export type RoundRules = Infer<typeof RoundRules>;
const RoundRules = v.strictObject({
  /** The miss that loses the round. */
  maxMisses: v.number(),
  alphabet: Alphabet,
  /** The clue shows from the start. */
  clueShown: v.optional(v.boolean()),
  ...ruleSchemas("round"),
});

export type Setup = Infer<typeof Setup>;
export const Setup = v.object({
  word: Text,
  /** What stands before the word and shows from the start, such as `der `. */
  article: v.optional(Text),
  rules: RoundRules,
  mode: v.picklist(MODES),
  clue: v.optional(Text),
  category: v.optional(Text),
  /** The title of the player's own list. */
  list: v.optional(Text),
  /** Tells that list from others, whatever their titles, so that each is dealt in its own turn. */
  listKey: v.optional(Text),
  /** For a daily puzzle: the minutes that the player's clock was ahead of UTC. */
  utcOffset: v.optional(v.number()),
  /** A picture that belongs to the round, and so overrides the player's setting. */
  art: v.optional(v.picklist(ARTS)),
  /** The listed words of the same shape, so that the solver can work after the list is gone. */
  rivals: v.optional(v.array(Text)),
});

export type RoundStarted = Infer<typeof RoundStarted>;
const RoundStarted = v.object({ type: v.literal("round.started"), ...Setup.entries });

export type Hint = Infer<typeof Hint>;
const Hint = v.variant("kind", [
  v.object({ kind: v.literal("clue") }),
  v.object({ kind: v.literal("advice"), letter: Text, chance: v.number() }),
  /** The letter that a spelling needs next. */
  v.object({ kind: v.literal("next") }),
]);

/** With a guess, an evil host records the `word` that it holds from then on. */
export type Guess = Infer<typeof Guess>;
const Guess = v.variant("type", [
  v.object({ type: v.literal("letter.guessed"), letter: Text, word: v.optional(Text) }),
  v.object({ type: v.literal("answer.tried"), answer: Text, word: v.optional(Text) }),
]);

export type Move = Infer<typeof Move>;
export const Move = v.variant("type", [
  ...Guess.options,
  v.object({ type: v.literal("hint.given"), hint: Hint }),
  v.object({ type: v.literal("word.covered") }),
  /** The device could not say the word, so another cue may be due. */
  v.object({ type: v.literal("voice.failed") }),
  v.object({ type: v.literal("round.conceded") }),
  v.object({ type: v.literal("time.expired") }),
]);

/** The facts of a round, and its only record. */
export type RoundEvent = Infer<typeof RoundEvent>;
export const RoundEvent = v.variant("type", [...Move.options, RoundStarted]);

/** Going from screen to screen is never recorded. */
export type Navigation =
  | { readonly type: "menu.opened" }
  | { readonly type: "howto.opened" }
  | { readonly type: "game.exited" };

export type GameEvent = RoundEvent | Navigation;

export interface Round {
  readonly setup: Setup;
  /** The word held now. Only an evil host's differs from the setup's. */
  readonly word: string;
  readonly moves: readonly Move[];
}

export function isMove(event: { readonly type: string }): event is Move {
  return Move.options.some(({ entries }) => entries.type.literal === event.type);
}
