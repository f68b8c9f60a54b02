import { type Infer, ruleSchemas } from "@hangman/engine";
import * as v from "valibot";

/** Who plays, and any rule that is to override the settings and the list for this match. */
export type MatchOptions = Infer<typeof MatchOptions>;
export const MatchOptions = v.strictObject({
  players: v.optional(v.array(v.string())),
  ...ruleSchemas(),
});
