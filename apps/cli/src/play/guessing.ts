import { characters, InputError, isLetter } from "@hangman/engine";
import { missLimitForPattern, GUESSING_TEXTS as SAYS } from "@hangman/session";
import {
  type Advice,
  answerGuess,
  type Guessing,
  guessingOutcome,
  guessingPosition,
  parsePlaces,
  startGuessing,
  undoGuess,
} from "@hangman/solver";
import { picture } from "../text/art.ts";
import { label } from "../text/synopsis.ts";
import { askUntilValid, type FrontEnd } from "./front-end.ts";
import type { Sitting } from "./sitting.ts";
import { openSolver } from "./solver.ts";

const PLACES_IN_A_ROW = 12;
const UNDO = /^\s*u(ndo)?\s*$/i;

/** The pattern, with each letter's position under it. */
function numberedRows({ pattern }: Guessing): string[] {
  const rows: string[] = [];
  const cells = characters(pattern);
  let position = 0;
  for (let start = 0; start < cells.length; start += PLACES_IN_A_ROW) {
    const row = cells.slice(start, start + PLACES_IN_A_ROW);
    const numbers = row.map((cell) => (cell === "_" || isLetter(cell) ? `${++position}` : ""));
    rows.push(
      row.join("  "),
      numbers
        .map((number) => number.padEnd(3))
        .join("")
        .trimEnd(),
    );
  }
  return rows;
}

function board(guessing: Guessing, { art }: Sitting): string[] {
  const { maxMisses } = guessing;
  const missed = [...guessing.missed];
  return [
    ...picture(art, { misses: missed.length, maxMisses }),
    "",
    ...numberedRows(guessing),
    "",
    `${label("Misses")}${missed.join(", ") || "none"} (${missed.length}/${maxMisses})`,
  ];
}

function askAbout(
  frontEnd: FrontEnd,
  guessing: Guessing,
  { letter, candidates }: Advice,
  shown: readonly string[],
): Promise<Guessing> {
  const lines = [
    ...shown,
    SAYS.known(candidates),
    `Type the positions of '${letter}' (such as 1 3), no, or undo.`,
  ];
  const question = { title: SAYS.title, lines, prompt: `${SAYS.question(letter)} ` };
  return askUntilValid(frontEnd, question, (typed) => {
    if (!UNDO.test(typed))
      return answerGuess(guessing, letter, parsePlaces(typed, guessing, letter));
    if (guessing.answers.length === 0) throw new InputError("There is nothing to undo yet.");
    return undoGuess(guessing);
  });
}

/** The last answer may have been a slip too. */
async function wantsUndo(frontEnd: FrontEnd, lines: readonly string[]): Promise<boolean> {
  const prompt = "Press Enter to finish, or type undo: ";
  return UNDO.test(await frontEnd.ask({ title: SAYS.title, lines, prompt }));
}

export async function playGuessing(frontEnd: FrontEnd, sitting: Sitting): Promise<void> {
  const { lang, misses, source } = sitting.dealer.options;
  const { solver, alphabet } = await openSolver(lang, "list" in source ? source.list : undefined);
  const lines = ["Think of a word, and tell me its length.", "For a phrase, give each: 3 5."];
  let guessing = await askUntilValid(
    frontEnd,
    { title: SAYS.title, lines, prompt: "Letters: " },
    (shape) => {
      const blank = startGuessing(shape, alphabet, 1);
      return { ...blank, maxMisses: missLimitForPattern(misses, blank.pattern) };
    },
  );
  for (;;) {
    const shown = board(guessing, sitting);
    const outcome = guessingOutcome(guessing);
    if (outcome === "open") {
      guessing = await askAbout(
        frontEnd,
        guessing,
        solver.advise(guessingPosition(guessing)),
        shown,
      );
      continue;
    }
    const verdict = outcome === "solved" ? SAYS.solved(guessing.pattern) : SAYS.stumped;
    if (!(await wantsUndo(frontEnd, [...shown, "", verdict]))) return;
    guessing = undoGuess(guessing);
  }
}
