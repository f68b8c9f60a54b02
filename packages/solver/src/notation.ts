import { characters } from "@hangman/engine";
import { BLANK } from "./types.ts";

/** What people write for a hidden letter. Of two that are used as often, the first is taken. */
const STAND_INS = ["?", "*", ".", "-"];
const SPACED_WORD_GAP = /\s+\/\s+|\s{2,}/;

/** Whether each character stands apart, as on the board: `_ a _`. */
export function isSpacedOut(text: string): boolean {
  const parts = text.trim().split(/\s+/);
  return parts.length > 1 && parts.every((part) => characters(part).length === 1);
}

function closedUp(text: string): string {
  const words = text.trim().split(SPACED_WORD_GAP);
  const closed = words.map((word) => word.replace(/\s/g, ""));
  // With a wide gap after every character, the gaps do not divide words.
  return closed.join(closed.every((word) => characters(word).length === 1) ? "" : " ");
}

function withBlanks(text: string): string {
  if (text.includes(BLANK)) return text;
  // A phone's keyboard turns three dots into an ellipsis, and two hyphens into a dash.
  const typed = text.replaceAll("…", "...").replaceAll("—", "--");
  const uses = (sign: string): number => typed.split(sign).length;
  const standIn = STAND_INS.reduce((most, sign) => (uses(sign) > uses(most) ? sign : most));
  return typed.replaceAll(standIn, BLANK);
}

/** A pattern as the game writes it: `_ i _`, `-i-`, `?i?`, `*i*` and `.i.` are all `_i_`. */
export function plainPattern(text: string): string {
  const pattern = withBlanks(text);
  return isSpacedOut(pattern) ? closedUp(pattern) : pattern;
}
