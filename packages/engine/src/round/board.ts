import { type Alphabet, type Glyph, spell } from "../letters/alphabet.ts";
import { guessedBlanks, speltBlanks } from "./blanks.ts";
import type { Round, Setup } from "./events.ts";

/** A character of the word as the player sees it. `text` is null while it is hidden. */
export interface Cell {
  readonly text: string | null;
  readonly isLetter: boolean;
}

export interface Attempt {
  readonly kind: "letter" | "answer";
  readonly text: string;
  readonly hit: boolean;
  /** For a letter of a spelling: what had been spelt before it. */
  readonly after?: string;
}

/** Everything that follows from a round's events. None of it is ever stored. */
export interface Board {
  readonly cells: readonly Cell[];
  readonly attempts: readonly Attempt[];
  /** The letters that cannot be tried now: in a spelling, those that were wrong at this blank. */
  readonly spent: readonly Attempt[];
  readonly misses: number;
  readonly solved: boolean;
}

function answerGlyphs(text: string, alphabet: Alphabet): Glyph[] {
  return spell(text, alphabet).map(({ text, keys }) => ({
    text,
    keys: keys && alphabet.strict ? text : keys || text.replace(/\D/g, ""),
  }));
}

/** Two answers are the same when only case, spaces, signs or lenient accents set them apart. */
export function answerKey(text: string, alphabet: Alphabet): string {
  return answerGlyphs(text, alphabet).reduce((key, glyph) => key + glyph.keys, "");
}

/** Each letter may be written as its keys or in its other spelling, and the article may be left out. */
function isRightAnswer(answer: string, word: string, { article = "", rules }: Setup): boolean {
  const { alphabet } = rules;
  const key = answerKey(answer, alphabet);
  const given = answerKey(article, alphabet);
  let rests = new Set([key, key.startsWith(given) ? key.slice(given.length) : key]);
  for (const { text, keys } of answerGlyphs(word, alphabet)) {
    const forms = [keys, alphabet.spellings?.[text] ?? keys];
    const after = (rest: string): string[] =>
      forms.filter((form) => rest.startsWith(form)).map((form) => rest.slice(form.length));
    rests = new Set([...rests].flatMap(after));
  }
  return rests.has("");
}

// The guards and the view of one move all ask for the same round's board.
let latest: { readonly round: Round; readonly board: Board } | undefined;

export function boardOf(round: Round): Board {
  if (latest?.round !== round) latest = { round, board: derivedBoard(round) };
  return latest.board;
}

function derivedBoard({ setup, word, moves }: Round): Board {
  const { rules } = setup;
  const glyphs = spell(word, rules.alphabet);
  const blanks = (rules.spell ? speltBlanks : guessedBlanks)(glyphs, rules);
  const isBlank = ({ keys }: Glyph, place: number): boolean =>
    keys !== "" && !blanks.isFilled(place);
  const speltSoFar = (): string =>
    glyphs.slice(0, glyphs.findIndex(isBlank)).reduce((all, { text }) => all + text, "");
  const attempts: Attempt[] = [];
  let answered = false;
  for (const move of moves) {
    if (move.type === "letter.guessed") {
      const where = rules.spell && { after: speltSoFar() };
      attempts.push({ kind: "letter", text: move.letter, ...where, hit: blanks.take(move.letter) });
    } else if (move.type === "answer.tried") {
      const hit = isRightAnswer(move.answer, word, setup);
      attempts.push({ kind: "answer", text: move.answer, hit });
      answered ||= hit;
    }
  }
  const cells = glyphs.map((glyph, place) => ({
    text: !answered && isBlank(glyph, place) ? null : glyph.text,
    isLetter: glyph.keys !== "",
  }));
  const spelt = rules.spell ? speltSoFar() : undefined;
  const letters = attempts.filter(({ kind }) => kind === "letter");
  return {
    cells,
    attempts,
    spent: rules.spell
      ? letters.filter(({ after, hit }) => !hit && after === spelt)
      : [...blanks.given.map((letter) => ({ kind: "letter" as const, ...letter })), ...letters],
    misses: attempts.filter((attempt) => !attempt.hit).length,
    solved: cells.every((cell) => cell.text !== null),
  };
}
