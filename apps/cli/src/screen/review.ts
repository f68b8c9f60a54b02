import type { Art } from "@hangman/engine";
import { type Coaching, coach, type Review, type SolverPort } from "@hangman/session";
import type { Key } from "../text/keys.ts";
import { wrap } from "../text/layout.ts";
import type { Page } from "./frame.ts";
import { boardLayouts } from "./pages.ts";
import { accent } from "./paint.ts";
import type { Terminal } from "./terminal.ts";

const STEPS: Partial<Record<Key["name"], number>> = {
  right: 1,
  enter: 1,
  left: -1,
  home: -Infinity,
  end: Infinity,
};
// Kept free for the coach, so that the board does not jump between steps.
const COACH_ROWS = 4;

function reviewPage(
  { steps }: Review,
  { notes, verdict }: Coaching,
  index: number,
  art: Art,
): Page {
  const { round, text } = steps[index] as Review["steps"][number];
  const isLast = index === steps.length - 1;
  const remarks = [notes[index], isLast && `The word was: ${round.word}. ${verdict}`];
  const coached = (width: number): string[] => {
    const rows = remarks.flatMap((remark) => (remark ? wrap(remark, width).map(accent) : []));
    return ["", ...rows, ...Array<string>(Math.max(0, COACH_ROWS - rows.length)).fill("")];
  };
  return {
    caption: `Review · step ${index} of ${steps.length - 1}`,
    anchor: "end",
    layouts: ({ width }) => boardLayouts(round, art, width, coached),
    message: { text, tone: "notice" },
    keys: [
      ["←", "back"],
      ["→", "next"],
      ["Esc", "leave"],
    ],
  };
}

export async function showReview(
  terminal: Terminal,
  review: Review,
  solver: SolverPort,
  art: Art,
): Promise<void> {
  const coaching = await coach(review, solver);
  for (let index = 0; ; ) {
    const key = await terminal.keyOn(reviewPage(review, coaching, index, art));
    if (key.name === "escape" || key.text === "q") return;
    index = Math.max(0, Math.min(review.steps.length - 1, index + (STEPS[key.name] ?? 0)));
  }
}
