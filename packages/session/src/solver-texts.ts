import type { Advice } from "@hangman/solver";
import { chanceOf } from "./solver-port.ts";
import { counted, percent } from "./texts.ts";

/** What the advice rests on. A planned letter can look like a mistake beside the odds, so it says why. */
export function groundsFor(advice: Advice): string {
  const { letter, candidates, letters } = advice;
  if (candidates === 0) return "No listed word fits, so this goes by how words are spelt.";
  const fit = `${counted(candidates, "word fits", "words fit")}.`;
  const chance = chanceOf(letter, advice);
  if (letters.every(({ hit }) => hit <= chance)) return fit;
  return `${fit} '${letter}' (${percent(chance)}) is not the likeliest letter, but it leads to the most wins.`;
}

/** What the computer says while it guesses a player's word. */
export const GUESSING_TEXTS = {
  title: "The computer guesses",
  question: (letter: string): string => `Is there a letter '${letter}'?`,
  known: (candidates: number): string =>
    candidates === 0
      ? "No word that I know fits, but I will keep trying."
      : `${counted(candidates, "word fits", "words fit")}.`,
  solved: (word: string): string => `I win! Your word is: ${word}`,
  stumped: "You win! I am stumped.",
} as const;
