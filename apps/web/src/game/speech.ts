import type { Cell } from "@hangman/engine";
import { counted } from "@hangman/session";

// Screen readers pass over these in silence.
const SIGNS: Readonly<Record<string, string>> = {
  " ": "space",
  "-": "hyphen",
  "'": "apostrophe",
  "’": "apostrophe",
  ",": "comma",
  ".": "full stop",
  "!": "exclamation mark",
  "?": "question mark",
};

/** "7 letters: blank, a, blank, …" */
export function spokenWord(cells: readonly Cell[]): string {
  const letters = counted(cells.filter((cell) => cell.isLetter).length, "letter");
  const names = cells.map(({ text }) => (text === null ? "blank" : (SIGNS[text] ?? text)));
  return `${letters}: ${names.join(", ")}`;
}
