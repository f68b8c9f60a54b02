import {
  type Alphabet,
  characters,
  cleanText,
  excerpt,
  InputError,
  isLetter,
  MAX_WORD_LENGTH,
} from "@hangman/engine";
import { tidy } from "./parse.ts";
import { BLANK, type Position } from "./types.ts";

/** A round in which the computer guesses, and a person marks where each letter goes. */
export interface Guessing {
  readonly pattern: string;
  readonly missed: string;
  readonly maxMisses: number;
  /** The letters that the computer may ask about. */
  readonly letters: string;
  /** Oldest first. `places` index the pattern's characters, and are empty for a miss. */
  readonly answers: readonly { readonly letter: string; readonly places: readonly number[] }[];
}

const LENGTHS = /^\d+(?:(?:, ?|[ '’-])\d+)*$/;
const MISS = /^(?:no?|none|0|-)?$/i;

/** `shape` is a length (`7`), the lengths in a phrase (`3 5`, `1-5`), or blanks (`___ _____`). */
export function startGuessing(shape: string, alphabet: Alphabet, maxMisses: number): Guessing {
  const typed = tidy(shape, "The shape", alphabet);
  const pattern = LENGTHS.test(typed) ? typed.replace(/, ?/g, " ").replace(/\d+/g, blanks) : typed;
  const cells = characters(pattern);
  if (!cells.includes(BLANK) || cells.some(isLetter)) {
    throw new InputError("Give the number of letters, such as 7, or 3 5 for a phrase.");
  }
  if (cells.length > MAX_WORD_LENGTH) {
    throw new InputError(`A word or phrase can have at most ${MAX_WORD_LENGTH} characters.`);
  }
  return { pattern, missed: "", maxMisses, letters: alphabet.letters, answers: [] };
}

function blanks(digits: string): string {
  if (Number(digits) === 0) throw new InputError("A word needs at least one letter.");
  return BLANK.repeat(Math.min(Number(digits), MAX_WORD_LENGTH + 1));
}

/** Where the letters are, shown or not. People count these, and skip spaces and signs. */
function letterPlaces(cells: readonly string[]): number[] {
  return cells.flatMap((cell, place) => (cell === BLANK || isLetter(cell) ? [place] : []));
}

/** Reads letter positions counted from 1, such as `2 6`. Nothing, `n`, `no` or `0` is a miss. */
export function parsePlaces(text: string, guessing: Guessing, letter: string): number[] {
  const typed = cleanText(text);
  if (MISS.test(typed)) return [];
  if (!/^\d[\d ,]*$/.test(typed)) {
    throw new InputError(`Type the positions of '${letter}', such as 1 3, or no if it is missing.`);
  }
  const all = letterPlaces(characters(guessing.pattern));
  const places = (typed.match(/\d+/g) ?? []).map((digits) => {
    const place = all[Number(digits) - 1];
    if (place !== undefined) return place;
    throw new InputError(
      `There is no position ${excerpt(digits)}: your letters count from 1 to ${all.length}.`,
    );
  });
  checkPlaces(guessing, letter, places);
  return inOrder(places);
}

function inOrder(places: readonly number[]): number[] {
  return [...new Set(places)].sort((one, other) => one - other);
}

function checkPlaces({ pattern }: Guessing, letter: string, places: readonly number[]): void {
  const cells = characters(pattern);
  const taken = places.find((place) => cells[place] !== BLANK);
  if (taken === undefined) return;
  const position = letterPlaces(cells).indexOf(taken) + 1;
  throw new InputError(
    position === 0
      ? `'${letter}' can only go where a letter is hidden.`
      : `Position ${position} already holds '${cells[taken]}', so it cannot hold '${letter}'.`,
  );
}

/** Records where a letter goes. Throws an InputError if it cannot go there. */
export function answerGuess(
  guessing: Guessing,
  letter: string,
  places: readonly number[],
): Guessing {
  if (guessingOutcome(guessing) !== "open") throw new InputError("This round is over.");
  if (![...guessing.letters].includes(letter)) {
    throw new InputError(`'${excerpt(letter)}' is not a letter of the alphabet in use.`);
  }
  if (guessing.answers.some((answer) => answer.letter === letter)) {
    throw new InputError(`You have already answered for '${letter}'.`);
  }
  checkPlaces(guessing, letter, places);
  return withAnswers(guessing, [...guessing.answers, { letter, places: inOrder(places) }]);
}

/** Takes back the last answer, if there is one. */
export function undoGuess(guessing: Guessing): Guessing {
  return withAnswers(guessing, guessing.answers.slice(0, -1));
}

function withAnswers(guessing: Guessing, answers: Guessing["answers"]): Guessing {
  const cells = characters(guessing.pattern).map((cell) => (isLetter(cell) ? BLANK : cell));
  let missed = "";
  for (const { letter, places } of answers) {
    if (places.length === 0) missed += letter;
    for (const place of places) cells[place] = letter;
  }
  return { ...guessing, pattern: cells.join(""), missed, answers };
}

export function guessingPosition({ pattern, missed, maxMisses }: Guessing): Position {
  return { pattern, missed, chancesLeft: maxMisses - [...missed].length, unaccented: true };
}

/** The computer is stumped when it is out of chances, or has asked about every letter. */
export function guessingOutcome(guessing: Guessing): "solved" | "stumped" | "open" {
  if (!characters(guessing.pattern).includes(BLANK)) return "solved";
  const hasLetters = guessing.answers.length < [...guessing.letters].length;
  return hasLetters && guessingPosition(guessing).chancesLeft > 0 ? "open" : "stumped";
}
