import type { RoundView } from "@hangman/engine";
import type { VNode } from "preact";
import "./outcome-mark.css";

/** So that outcomes differ by more than colour. */
export const OUTCOME_MARKS: Readonly<Record<RoundView["outcome"], string>> = {
  won: "✓",
  lost: "✕",
  unfinished: "…",
};

export function OutcomeMark({ outcome }: Pick<RoundView, "outcome">): VNode {
  return <span class={`mark ${outcome}`} aria-hidden="true" data-text={OUTCOME_MARKS[outcome]} />;
}
