import {
  type Alphabet,
  characters,
  cleanText,
  excerpt,
  InputError,
  isLetter,
  lowerCase,
  MAX_WORD_LENGTH,
} from "@hangman/engine";
import { type Keyboard, keyboardOf } from "./keyboard.ts";
import { BLANK, type Position, type Solver } from "./types.ts";

const UNREADABLE = /[^\P{Cc}\t\r\n]|[\p{Cs}\uFFFD]/u;
const ENDS_IN_MISSED = /^(.*) ([\p{L}\p{M},]+|-)$/u;

/** Lower case with single spaces. `what` names the text if it cannot be read. */
export function tidy(
  text: string,
  what: "pattern" | "missed" | "line" | "shape",
  alphabet: Alphabet,
): string {
  if (UNREADABLE.test(text)) {
    throw new InputError("pattern-unreadable", { what, text: excerpt(text) });
  }
  return lowerCase(cleanText(text), alphabet.lang);
}

function keysIn(cells: readonly string[], keyboard: Keyboard): Set<number> {
  const found = new Set<number>();
  for (const cell of cells) {
    const keys = keyboard.keysOf(cell);
    if (!keys) {
      const { lang } = keyboard.alphabet;
      throw new InputError("pattern-foreign-letter", { letter: excerpt(cell), lang });
    }
    for (const key of keys) found.add(key);
  }
  return found;
}

function checkedCells(pattern: string): string[] {
  const cells = characters(pattern);
  if (cells.length === 0) throw new InputError("pattern-empty");
  if (cells.length > MAX_WORD_LENGTH) {
    throw new InputError("pattern-too-long", { max: MAX_WORD_LENGTH });
  }
  if (cells.includes(BLANK)) return cells;
  const code = cells.some(isLetter) ? "pattern-complete" : "pattern-without-blanks";
  throw new InputError(code, { pattern: excerpt(pattern) });
}

function missedKeys(missed: string, keyboard: Keyboard): number[] {
  const cells = characters(missed.replace(/[ ,]/g, ""));
  const sign = cells.find((cell) => keyboard.keysOf(cell)?.length === 0);
  if (sign) throw new InputError("pattern-missed-sign", { sign: excerpt(sign) });
  return [...keysIn(cells, keyboard)];
}

/** Reads a typed position. Throws an InputError if no round could have come to it. */
export function parsePosition(
  pattern: string,
  missed: string,
  alphabet: Alphabet,
  maxMisses: number,
): Position {
  const keyboard = keyboardOf(alphabet);
  const tidied = tidy(pattern, "pattern", alphabet);
  const cells = checkedCells(tidied);
  const shown = keysIn(cells, keyboard);
  const misses = missedKeys(tidy(missed, "missed", alphabet), keyboard);
  const both = misses.find((key) => shown.has(key));
  if (both !== undefined) {
    throw new InputError("pattern-shown-and-missed", { letter: keyboard.letters[both] ?? "" });
  }
  if (shown.size + misses.length === keyboard.letters.length) {
    throw new InputError("pattern-no-letter-left");
  }
  return {
    pattern: tidied,
    missed: misses.map((key) => keyboard.letters[key]).join(""),
    chancesLeft: Math.max(0, maxMisses - misses.length),
  };
}

/**
 * Reads `PATTERN` or `PATTERN MISSED`, where MISSED may be `-` for none. A last word of letters
 * alone is MISSED, unless only the whole line fits a phrase that `solver` knows.
 */
export function parsePositionLine(
  line: string,
  alphabet: Alphabet,
  maxMisses: number,
  solver?: Pick<Solver, "knows">,
): Position {
  const whole = tidy(line, "line", alphabet);
  const [, pattern, missed] = ENDS_IN_MISSED.exec(whole) ?? [];
  const knows = (pattern: string, missed: string): boolean =>
    solver?.knows({ pattern, missed, chancesLeft: maxMisses }) === true;
  if (!pattern || !missed || (knows(whole, "") && !knows(pattern, missed))) {
    return parsePosition(whole, "", alphabet, maxMisses);
  }
  return parsePosition(pattern, missed === "-" ? "" : missed, alphabet, maxMisses);
}
