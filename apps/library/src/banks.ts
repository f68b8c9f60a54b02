import { alphabetFor, type Entry } from "@hangman/engine";
import { builtInWords } from "@hangman/session";
import { createSolver, type Solver } from "@hangman/solver";
import { type Choice, wholeBank } from "@hangman/words";
import { banks } from "~texts";

export async function loadBank(file: string): Promise<string> {
  const load = banks[file];
  if (!load) throw new Error(`There is no bank "${file}".`);
  return (await load()).default;
}

/** The built-in words of a language, by default English. Throws if none fits the choice. */
export function loadWords({
  lang = "en",
  ...choice
}: Partial<Choice> = {}): Promise<readonly Entry[]> {
  return wholeBank(loadBank, { lang, ...choice });
}

/** A solver that knows the built-in words. Without a bank, it has only the alphabet to go by. */
export async function loadSolver(lang = "en"): Promise<Solver> {
  const words = await builtInWords(loadBank, lang);
  return createSolver(words, alphabetFor(lang, words));
}
