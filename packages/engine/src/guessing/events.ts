import * as v from "valibot";
import { type Infer, Language, Text } from "../schema.ts";

export type GuessingStarted = Infer<typeof GuessingStarted>;
const GuessingStarted = v.object({
  type: v.literal("guessing.started"),
  /** The word before any answer: `___ _____`. */
  shape: Text,
  lang: Language,
  /** The letters that the computer may ask about. */
  letters: Text,
  maxMisses: v.number(),
  /** The title of the player's own list, and its words of this shape. */
  list: v.optional(Text),
  rivals: v.optional(v.array(Text)),
});

/** `places` index the shape's characters, and are empty for a miss. */
export type Answer = Infer<typeof Answer>;
const Answer = v.object({
  type: v.literal("letter.answered"),
  letter: Text,
  places: v.array(v.number()),
});

/** The facts of a round in which the computer guesses. Taking an answer back is a fact too. */
export type GuessingEvent = Infer<typeof GuessingEvent>;
export const GuessingEvent = v.variant("type", [
  Answer,
  v.object({ type: v.literal("answer.undone") }),
  GuessingStarted,
]);

export interface Questions {
  readonly rules: GuessingStarted;
  /** Those that still stand, oldest first. */
  readonly answers: readonly Answer[];
}
