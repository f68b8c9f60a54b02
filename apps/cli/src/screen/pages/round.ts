import type { Art } from "@hangman/engine";
import { captionOf, positionText, say, scoreText, turnText } from "@hangman/messages";
import type { BoardView, Offer, View } from "@hangman/session";
import { flow, wrap } from "../../text/layout.ts";
import { labelWidth } from "../../text/synopsis.ts";
import type { KeyHint, Page } from "../drawing/frame.ts";
import { bad, bold, CURSOR, notice } from "../drawing/paint.ts";
import { boardLayouts, labelled } from "./board.ts";

const LAST_SECONDS = 5;

/** Where a match stands. With several players the score waits for the word's result. */
function standingRows({ match, secondsLeft: seconds }: View, width: number): string[] {
  const parts =
    match && !match.isOneWord ? [positionText(match), turnText(match) ?? scoreText(match)] : [];
  const paint = seconds !== null && seconds <= LAST_SECONDS ? bad : notice;
  const clock = seconds === null ? [] : [paint(say("seconds-left", { seconds }))];
  const warning = seconds !== null && match?.isChallenge ? wrap(say("clock-runs-on"), width) : [];
  const rows = flow(
    [...parts.flatMap((part) => wrap(part, width)).map(bold), ...clock, ...warning],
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

const MOVE_KEYS: Partial<Record<Offer, KeyHint>> = {
  clue: ["?", "key-clue"],
  advice: ["?", "key-advice"],
  "next-letter": ["?", "key-next-letter"],
  cover: ["Space", "key-cover"],
  "give-up": ["!", "key-give-up"],
};

/** `waysOut` close the row, except while an answer is being typed. */
export function guessKeys(
  { round, offers }: BoardView,
  answer: string | null,
  waysOut: KeyHint[],
): KeyHint[] {
  if (answer !== null)
    return [
      ["Enter", "key-try-answer"],
      ["Esc", "key-letters"],
    ];

  const guesses: KeyHint[] = [
    [`${round.keys[0]?.letter}-${round.keys.at(-1)?.letter}`, "key-guess"],
    ["=", "key-answer"],
  ];
  return [
    ...(offers.includes("cover") ? [] : guesses),
    ...offers.map((offer) => MOVE_KEYS[offer]).filter((hint) => hint !== undefined),
    ...waysOut,
  ];
}

export function roundPage(view: BoardView, art: Art, answer: string | null): Page {
  const above = (width: number): string[] => standingRows(view, width);
  const below = (width: number): string[] => guessRows(answer, width);
  return {
    // A narrow title is cut short, and of a daily puzzle's the theme matters most.
    caption: view.daily ? captionOf(view).split(" · ").reverse().join(" · ") : captionOf(view),
    anchor: "end",
    layouts: ({ width }) => boardLayouts(view.round, art, width, below, above),
    keys: guessKeys(view, answer, [["Esc", "key-menu"]]),
  };
}
