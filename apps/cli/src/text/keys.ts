// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters
import { characters } from "@hangman/engine";

const NAMES = {
  "\r": "enter",
  "\n": "enter",
  "\r\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "interrupt",
  "\x04": "end-of-input",
  "\x15": "clear",
  "\x1b": "escape",
  "\x1b[A": "up",
  "\x1b[B": "down",
  "\x1b[C": "right",
  "\x1b[D": "left",
  "\x1b[H": "home",
  "\x1b[1~": "home",
  "\x1b[F": "end",
  "\x1b[4~": "end",
  "\x1b[5~": "page-up",
  "\x1b[6~": "page-down",
} as const;

export interface Key {
  readonly name: (typeof NAMES)[keyof typeof NAMES] | "text" | "other" | "tick";
  /** The character that was typed. Empty for every key that is not text. */
  readonly text: string;
}

// blessed's and Node's own parsers let the tail of a sequence such as ESC [1;10A through as a letter.
const KEY = /\x1b+(?:\[\[.|\[[0-?]*[ -~]|O[\d;]*.|[^\x03])?|\r\n|\P{M}\p{M}*|\p{M}/gsu;
const UNFINISHED = /\x1b(?:\[\[|\[[0-?]*|O[\d;]*)?$/;
const MAX_TYPED = 20_000;

export function parseKeys(input: string): Key[] {
  return (input.match(KEY) ?? []).map((sequence): Key => {
    if (!/\p{C}/u.test(sequence)) return { name: "text", text: sequence };
    const usual = sequence.replace("\x1bO", "\x1b[").replace(/^\x1b+$/, "\x1b");
    return { name: NAMES[usual as keyof typeof NAMES] ?? "other", text: "" };
  });
}

/** True if the rest of an escape sequence may still be on its way. */
export function isUnfinished(input: string): boolean {
  return UNFINISHED.test(input);
}

/** A line of text after one more key. */
export function edited(line: string, key: Key): string {
  if (key.name === "backspace") return characters(line).slice(0, -1).join("");
  if (key.name === "clear") return "";
  return line.length < MAX_TYPED ? line + key.text : line;
}
