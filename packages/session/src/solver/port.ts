import {
  type Alphabet,
  alphabetFor,
  alphabetOf,
  baseLanguage,
  type GuessingView,
  patternOf,
  type RoundView,
} from "@hangman/engine";
import type { Advice, Position, Solver } from "@hangman/solver";
import { BANK_LANGUAGES, type LoadBank, solverWords } from "@hangman/words";

/** What the solver may know: the given words, or else the language's built-in ones. */
export interface Knowledge {
  readonly lang: string;
  /** The keys on the player's keyboard. */
  readonly letters: string;
  readonly strict?: boolean;
  readonly words?: readonly string[];
}

/** Asynchronous and plain data throughout, so that the web app can run it in a worker. */
export interface SolverPort {
  advise(knowledge: Knowledge, position: Position): Promise<Advice>;
  fitting(knowledge: Knowledge, position: Position): Promise<string[]>;
  missesOn(
    knowledge: Knowledge,
    word: string,
    maxMisses: number,
    given: readonly string[],
  ): Promise<number>;
  evilWord(
    rivals: readonly string[],
    alphabet: Alphabet,
    position: Position,
    guess: { letter: string } | { answer: string },
  ): Promise<string | null>;
}

/** None for a language without a bank, where the solver has only the alphabet to go by. */
export async function builtInWords(loadBank: LoadBank, lang: string): Promise<readonly string[]> {
  return baseLanguage(lang) in BANK_LANGUAGES ? solverWords(loadBank, lang) : [];
}

/** Runs the solver in this thread, and loads it and its words on first use. */
export function localSolver(loadBank: LoadBank): SolverPort {
  // One for each kind of keyboard, as `readLoosely` asks both in turn.
  const kept = new Map<boolean, { readonly key: string; readonly solver: Solver }>();

  async function solverFor({ lang, letters, strict = false, words }: Knowledge): Promise<Solver> {
    const key = JSON.stringify([lang, letters, words]);
    let last = kept.get(strict);
    if (last?.key !== key) {
      const { createSolver } = await import("@hangman/solver");
      const known = words ?? (await builtInWords(loadBank, lang));
      last = { key, solver: createSolver(known, alphabetFor(lang, [letters, ...known], strict)) };
      kept.set(strict, last);
    }
    return last.solver;
  }

  return {
    advise: async (knowledge, position) => (await solverFor(knowledge)).advise(position),
    fitting: async (knowledge, position) => (await solverFor(knowledge)).fitting(position),
    missesOn: async (knowledge, ...game) => (await solverFor(knowledge)).missesOn(...game),
    evilWord: async (...question) => (await import("@hangman/solver")).evilWord(...question),
  };
}

export function knowledgeOf(round: RoundView, words?: readonly string[]): Knowledge {
  return { ...alphabetOf(round), words };
}

export function positionOf(round: RoundView): Position {
  const wrong = round.attempts.filter(({ kind, hit }) => kind === "answer" && !hit);
  // By the keys, since a vowel may be known to be missing without having been tried.
  const missed = round.keys.filter(({ state }) => state === "missed");
  return {
    pattern: patternOf({ cells: round.cells.slice(round.given) }),
    missed: missed.map(({ letter }) => letter).join(""),
    wrongAnswers: wrong.map(({ text }) => text),
    chancesLeft: round.chancesLeft,
  };
}

export function guessingPosition(guessing: GuessingView): Position {
  const { missed, chancesLeft } = guessing;
  return { pattern: patternOf(guessing), missed: missed.join(""), chancesLeft, unaccented: true };
}

/** A letter's chance of being in the word, from 0 to 1. */
export function chanceOf(letter: string, advice: Advice): number {
  return advice.letters.find((odds) => odds.letter === letter)?.hit ?? 0;
}
