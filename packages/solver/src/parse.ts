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
import { isSpacedOut, plainPattern } from "./notation.ts";
import { BLANK, type Position, type Solver } from "./types.ts";

const UNREADABLE = /[^\P{Cc}\t\r\n]|[\p{Cs}\uFFFD]/u;
const ENDS_IN_MISSED = / ([\p{L}\p{M},]+|-)$/u;

/** `what` names the text if it cannot be read. */
function readable(text: string, what: "pattern" | "missed" | "line"): string {
  if (!UNREADABLE.test(text)) return text;
  throw new InputError("pattern-unreadable", { what, text: excerpt(text) });
}

/** Lower case with single spaces. */
function tidy(text: string, alphabet: Alphabet): string {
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
  const tidied = tidy(plainPattern(readable(pattern, "pattern")), alphabet);
  const cells = checkedCells(tidied);
  const shown = keysIn(cells, keyboard);
  const misses = missedKeys(tidy(readable(missed, "missed"), alphabet), keyboard);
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

/** In `_ a _ e` the last letter is the pattern's. In `_ e` and `_ a _ -` the last word is not. */
function isAllPattern(line: string): boolean {
  const endsInNone = line.endsWith(" -") && !plainPattern(line).endsWith(BLANK);
  return isSpacedOut(line) && line.split(" ").length > 2 && !endsInNone;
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
  const whole = tidy(readable(line, "line"), alphabet);
  const [, missed] = ENDS_IN_MISSED.exec(whole) ?? [];
  // Cut from the line as typed, whose wider gaps may divide the words of a spaced-out phrase.
  const pattern = line.trimEnd().replace(/(?<!\S)\S+$/, "");
  const knows = (pattern: string, missed: string): boolean =>
    solver?.knows({
      pattern: tidy(plainPattern(pattern), alphabet),
      missed,
      chancesLeft: maxMisses,
    }) === true;
  if (!missed || isAllPattern(whole) || (knows(line, "") && !knows(pattern, missed))) {
    return parsePosition(line, "", alphabet, maxMisses);
  }
  return parsePosition(pattern, missed === "-" ? "" : missed, alphabet, maxMisses);
}
