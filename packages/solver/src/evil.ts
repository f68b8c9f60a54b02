import type { Alphabet } from "@hangman/engine";
import { evidenceOf } from "./evidence.ts";
import { keyboardOf } from "./keyboard.ts";
import { Lexicon } from "./lexicon.ts";
import type { Position } from "./types.ts";

/** The word that the evil host holds after a guess, or null if it should keep the one it has. */
export function evilWord(
  rivals: readonly string[],
  alphabet: Alphabet,
  position: Position,
  guess: { readonly letter: string } | { readonly answer: string },
): string | null {
  const keyboard = keyboardOf(alphabet);
  const dodged =
    "letter" in guess
      ? { missed: position.missed + guess.letter }
      : { wrongAnswers: [...(position.wrongAnswers ?? []), guess.answer] };
  const evidence = evidenceOf({ ...position, ...dodged }, keyboard);
  const shelf = new Lexicon(rivals, keyboard).shelf(evidence.shape);
  return shelf?.texts[shelf.fitting(evidence)[0] ?? -1] ?? null;
}
