import type { Art, Cell } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { View } from "@hangman/session";
import { picture } from "./art.ts";
import { label } from "./synopsis.ts";

type Guessing = NonNullable<View["guessing"]>;

const PLACES_IN_A_ROW = 12;

/** The pattern, with each letter's position under it. */
function numberedRows(cells: readonly Cell[]): string[] {
  const rows: string[] = [];
  let position = 0;
  for (let start = 0; start < cells.length; start += PLACES_IN_A_ROW) {
    const row = cells.slice(start, start + PLACES_IN_A_ROW);
    const numbers = row.map(({ isLetter }) => (isLetter ? `${++position}` : "").padEnd(3));
    rows.push(row.map(({ text }) => text ?? "_").join("  "), numbers.join("").trimEnd());
  }
  return rows;
}

export function shapeLines({ list: title }: View): string[] {
  const source = title === null ? [] : [say("using-list", { title })];
  return [say("shape-question"), say("shape-phrase"), ...source];
}

function remarks(guessing: Guessing): string[] {
  const { word, question } = guessing;
  if (word) return ["", say("guessing-solved", { word })];
  if (!question) return ["", say("guessing-stumped")];
  const { letter, candidates: count } = question;
  return [say("guessing-known", { count }), say("places-how", { letter })];
}

export function guessingLines(guessing: Guessing, art: Art): string[] {
  const { cells, missed, maxMisses } = guessing;
  const misses = missed.length;
  return [
    ...picture(art, { misses, maxMisses }),
    "",
    ...numberedRows(cells),
    "",
    label("label-misses") + say("guessing-misses", { missed, misses, maxMisses }),
    ...remarks(guessing),
  ];
}

export function guessingPrompt({ question }: Guessing): string {
  return question ? `${say("guessing-question", question)} ` : say("finish-prompt");
}
