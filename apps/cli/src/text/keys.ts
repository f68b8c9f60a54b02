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
  "\x1a": "suspend",
  "\x1b": "escape",
  "\x1b[A": "up",
  "\x1b[B": "down",
  "\x1b[C": "right",
  "\x1b[D": "left",
  "\x1b[H": "home",
  "\x1b[1~": "home",
  "\x1b[7~": "home",
  "\x1b[F": "end",
  "\x1b[8~": "end",
  "\x1b[4~": "end",
  "\x1b[5~": "page-up",
  "\x1b[6~": "page-down",
} as const;

/** Counted from 0. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export interface Click extends Place {
  readonly time: number;
}

type Event = "text" | "paste" | "click" | "row" | "tick" | "other";

export interface Key {
  readonly name: (typeof NAMES)[keyof typeof NAMES] | Event;
  /** The character that was typed. Empty for every key that is not text. */
  readonly text: string;
  /** What was pasted, as one line. */
  readonly pasted?: string;
  readonly click?: Click;
  /** The row of a list that was clicked. */
  readonly row?: number;
}

// blessed's and Node's own parsers let the tail of a sequence such as ESC [1;10A through as a letter.
const KEY =
  /\x1b+(?:\[200~.*?(?:\x1b\[201~|$)|\[M.{0,3}|\[\[.|\[[0-?]*[ -~]|O[\d;]*.|[^\x03])?|\r\n|\P{M}\p{M}*|\p{M}/gsu;
const UNFINISHED = /\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*|O[\d;]*)?$/;
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
// More than the longest challenge code.
const MAX_TYPED = 300_000;

/** In a VT100's application mode, the keypad sends ESC O and its character's code plus 64. */
function keypadKey(sequence: string): string | undefined {
  if (sequence === "\x1bOX") return "=";
  const isKeypad = /^\x1bO[IMj-y]$/.test(sequence);
  return isKeypad ? String.fromCharCode(sequence.charCodeAt(2) - 64) : undefined;
}

/** A single character is a key: that is how some ways of typing an accent arrive. */
export function pasteOf(text: string): Key {
  const pasted = text.replace(/[\p{Cc}\s]+/gu, (gap) => (/^ +$/.test(gap) ? gap : " ")).trim();
  if (characters(pasted).length === 1) return { name: "text", text: pasted };
  return { name: "paste", text: "", pasted };
}

/** A press, in decimal or, from an older terminal, as three characters. */
function mouseKey(sequence: string): Key | undefined {
  const numbers = sequence.startsWith("\x1b[M")
    ? [...sequence.slice(3)].map((character) => character.charCodeAt(0) - 32)
    : /^\x1b\[<(\d+);(\d+);(\d+)M$/.exec(sequence)?.slice(1).map(Number);
  const [button, x = 0, y = 0] = numbers ?? [];
  if (button === 64 || button === 65) return { name: button === 64 ? "up" : "down", text: "" };
  if (button !== 0) return undefined;
  return { name: "click", text: "", click: { row: y - 1, column: x - 1, time: Date.now() } };
}

function keyOf(sent: string): Key {
  const sequence = keypadKey(sent) ?? sent;
  if (!/\p{C}/u.test(sequence)) return { name: "text", text: sequence };
  if (sequence.startsWith(PASTE_START)) {
    return pasteOf(sequence.slice(PASTE_START.length).replace(PASTE_END, ""));
  }
  const usual = sequence.replace("\x1bO", "\x1b[").replace(/^\x1b+$/, "\x1b");
  return mouseKey(sequence) ?? { name: NAMES[usual as keyof typeof NAMES] ?? "other", text: "" };
}

export function parseKeys(input: string): Key[] {
  return (input.match(KEY) ?? []).map(keyOf);
}

/** True if the rest of an escape sequence may still be on its way. */
export function isUnfinished(input: string): boolean {
  return UNFINISHED.test(input);
}

export function isInPaste(input: string): boolean {
  return input.lastIndexOf(PASTE_START) > input.lastIndexOf(PASTE_END);
}

/** A line of text after one more key. */
export function edited(line: string, key: Key): string {
  if (key.name === "backspace") return characters(line).slice(0, -1).join("");
  if (key.name === "clear") return "";
  return line + (key.pasted ?? key.text).slice(0, Math.max(0, MAX_TYPED - line.length));
}
