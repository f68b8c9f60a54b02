import { type Alphabet, alphabetFor } from "@hangman/engine";
import { builtInWords, type OwnList } from "@hangman/session";
import { createSolver, type Solver } from "@hangman/solver";
import { loadBank } from "../storage/ports.ts";

/** With a list of the player's own, the solver learns from that list alone. */
export async function openSolver(
  lang: string,
  list: OwnList | undefined,
): Promise<{ solver: Solver; alphabet: Alphabet }> {
  const words = list?.entries.map((entry) => entry.text) ?? (await builtInWords(loadBank, lang));
  const alphabet = alphabetFor(lang, words);
  return { solver: createSolver(words, alphabet), alphabet };
}
