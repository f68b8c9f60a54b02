import { type Alphabet, spell } from "../alphabet.ts";
import type { Round } from "./events.ts";

/** A character of the word as the player sees it. `text` is null while it is hidden. */
export interface Cell {
  readonly text: string | null;
  readonly isLetter: boolean;
}

export interface Attempt {
  readonly kind: "letter" | "answer";
  readonly text: string;
  readonly hit: boolean;
}

/** Everything that follows from a round's events. None of it is ever stored. */
export interface Board {
  readonly cells: readonly Cell[];
  readonly attempts: readonly Attempt[];
  readonly misses: number;
  readonly solved: boolean;
}

/** Two answers are the same when only case, accents, spaces or signs set them apart. */
export function answerKey(text: string, alphabet: Alphabet): string {
  return spell(text, alphabet)
    .map((glyph) => glyph.keys || glyph.text.replace(/\D/g, ""))
    .join("");
}

export function boardOf({ setup, word, moves }: Round): Board {
  const { alphabet } = setup.rules;
  const glyphs = spell(word, alphabet);
  const attempts: Attempt[] = [];
  const found: string[] = [];
  let answered = false;
  for (const move of moves) {
    if (move.type === "letter.guessed") {
      const hit = glyphs.some((glyph) => glyph.keys.includes(move.letter));
      attempts.push({ kind: "letter", text: move.letter, hit });
      if (hit) found.push(move.letter);
    } else if (move.type === "answer.tried") {
      const hit = answerKey(move.answer, alphabet) === answerKey(word, alphabet);
      attempts.push({ kind: "answer", text: move.answer, hit });
      answered ||= hit;
    }
  }
  const cells = glyphs.map(({ text, keys }) => {
    const shown = answered || keys === "" || found.some((letter) => keys.includes(letter));
    return { text: shown ? text : null, isLetter: keys !== "" };
  });
  return {
    cells,
    attempts,
    misses: attempts.filter((attempt) => !attempt.hit).length,
    solved: cells.every((cell) => cell.text !== null),
  };
}

export function isClueShown({ setup, moves }: Round): boolean {
  const asked = moves.some((move) => move.type === "hint.given" && move.hint.kind === "clue");
  return setup.clue !== undefined && (asked || setup.rules.clueShown === true);
}
