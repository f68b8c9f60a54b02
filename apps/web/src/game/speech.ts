import { type Cell, type MessageId, type Notice, notice } from "@hangman/engine";
import { say } from "@hangman/messages";

// Screen readers pass over these in silence.
const SIGNS: Readonly<Record<string, MessageId>> = {
  " ": "spoken-space",
  "-": "spoken-hyphen",
  "'": "spoken-apostrophe",
  "’": "spoken-apostrophe",
  ",": "spoken-comma",
  ".": "spoken-full-stop",
  "!": "spoken-exclamation-mark",
  "?": "spoken-question-mark",
};

function spokenCell({ text }: Cell): string | Notice {
  if (text === null) return notice("spoken-blank");
  const sign = SIGNS[text];
  return sign ? notice(sign) : text;
}

/** "7 letters: blank, a, blank, …" */
export function spokenWord(cells: readonly Cell[]): string {
  const count = cells.filter((cell) => cell.isLetter).length;
  return say("spoken-word", { count, cells: cells.map(spokenCell) });
}
