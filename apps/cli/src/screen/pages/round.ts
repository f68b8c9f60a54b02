import type { Art, RoundView } from "@hangman/engine";
import { captionOf, isOneWord, positionText, say, scoreText, turnText } from "@hangman/messages";
import type { View } from "@hangman/session";
import { flow, wrap } from "../../text/layout.ts";
import { labelWidth } from "../../text/synopsis.ts";
import type { KeyHint, Page } from "../drawing/frame.ts";
import { bad, bold, CURSOR, notice } from "../drawing/paint.ts";
import { boardLayouts, labelled } from "./board.ts";

const LAST_SECONDS = 5;

/** Where a match stands. With several players the score waits for the word's result. */
function standingRows({ match, secondsLeft: seconds }: View, width: number): string[] {
  const parts =
    match && !isOneWord(match) ? [positionText(match), turnText(match) ?? scoreText(match)] : [];
  const paint = seconds !== null && seconds <= LAST_SECONDS ? bad : notice;
  const clock = seconds === null ? [] : [paint(say("seconds-left", { seconds }))];
  const rows = flow(
    [...parts.flatMap((part) => wrap(part, width)).map(bold), ...clock],
    width,
    " · ",
  );
  return rows.length > 0 ? [...rows, ""] : [];
}

/** `answer` is the whole answer so far, while one is being typed. */
export function guessRows(answer: string | null, width: number): string[] {
  const rows = answer === null ? [""] : wrap(`=${answer}`, width - labelWidth() - 1).slice(-2);
  return labelled("label-guess", rows.with(-1, rows.at(-1) + CURSOR));
}

export const GIVE_UP: KeyHint = ["!", "key-give-up"];

/** `waysOut` close the row, except while an answer is being typed. */
export function guessKeys(round: RoundView, answer: string | null, waysOut: KeyHint[]): KeyHint[] {
  if (answer !== null)
    return [
      ["Enter", "key-try-answer"],
      ["Esc", "key-letters"],
    ];
  const help = round.hasHiddenClue ? "key-clue" : round.offersAdvice && "key-advice";
  return [
    [`${round.keys[0]?.letter}-${round.keys.at(-1)?.letter}`, "key-guess"],
    ["=", "key-answer"],
    ...(help ? [["?", help] as const] : []),
    ...waysOut,
  ];
}

export function roundPage(view: View, round: RoundView, art: Art, answer: string | null): Page {
  const above = (width: number): string[] => standingRows(view, width);
  const below = (width: number): string[] => guessRows(answer, width);
  return {
    caption: captionOf(view),
    anchor: "end",
    layouts: ({ width }) => boardLayouts(round, art, width, below, above),
    keys: guessKeys(round, answer, [GIVE_UP, ["Esc", "key-menu"]]),
  };
}
