import { type Infer, Seconds, WordCount } from "@hangman/engine";
import * as v from "valibot";

export type MatchOptions = Infer<typeof MatchOptions>;
export const MatchOptions = v.object({
  players: v.optional(v.array(v.string())),
  /** How many words. */
  rounds: v.optional(WordCount),
  seconds: v.optional(Seconds),
  survival: v.optional(v.boolean()),
  /** Clues show from the start, whatever the settings say. */
  clues: v.optional(v.boolean()),
  noAdvice: v.optional(v.boolean()),
});
