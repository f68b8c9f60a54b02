import type { RoundView } from "@hangman/engine";

/** So that outcomes differ by more than colour. */
export const OUTCOME_MARKS: Readonly<Record<RoundView["outcome"], string>> = {
  won: "✓",
  lost: "✕",
  unfinished: "…",
};
