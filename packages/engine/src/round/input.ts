import { toKeys } from "../letters/alphabet.ts";
import { lowerCase } from "../letters/languages.ts";
import { cleanText } from "../text.ts";
import { characters, MAX_WORD_LENGTH } from "../word.ts";
import type { Move } from "./events.ts";
import { alphabetOf, type RoundView } from "./view.ts";

/** What the player wishes. Advice becomes a move only once the solver has given it. */
type Wish = Move | { readonly type: "advice.wanted" };

/** Reads what was typed during a round. Whether it is allowed is for the machine to say. */
export function parseWish(typed: string, round: RoundView): Wish {
  const alphabet = alphabetOf(round);
  // Whatever is cut off here was too long to be accepted anyway.
  const text = typed.trim().slice(0, MAX_WORD_LENGTH * 4);
  if (text === "!") return { type: "round.conceded" };
  if (text === "" && round.shownWord !== null) return { type: "word.covered" };
  if (text === "?") {
    if (round.hasHiddenClue) return { type: "hint.given", hint: { kind: "clue" } };
    return round.spells
      ? { type: "hint.given", hint: { kind: "next" } }
      : { type: "advice.wanted" };
  }
  if (text.startsWith("=")) {
    const answer = cleanText(text.slice(1));
    return {
      type: "answer.tried",
      answer: round.strict ? lowerCase(answer, round.lang) : toKeys(answer, alphabet),
    };
  }
  if (characters(text).length !== 1) {
    return { type: "letter.guessed", letter: text || typed.slice(0, 1) };
  }
  const keys = toKeys(text, alphabet);
  return { type: "letter.guessed", letter: characters(keys)[0] ?? keys };
}
