import type { Art, RoundView } from "@hangman/engine";
import { paragraph, say } from "@hangman/messages";
import type { ReviewView } from "@hangman/session";
import { wrap } from "../../text/layout.ts";
import type { Page } from "../drawing/frame.ts";
import { accent } from "../drawing/paint.ts";
import { boardLayouts } from "./board.ts";

// Kept free for the coach, so that the board does not jump between steps.
const COACH_ROWS = 4;

export function reviewPage(round: RoundView, review: ReviewView, art: Art): Page {
  const { index, last, event, notes, verdict } = review;
  const ending = verdict && say("review-ending", { word: round.word ?? "", verdict });
  const coached = (width: number): string[] => {
    const remarks = [paragraph(notes ?? []), ending];
    const rows = remarks.flatMap((remark) => (remark ? wrap(remark, width).map(accent) : []));
    return ["", ...rows, ...Array<string>(Math.max(0, COACH_ROWS - rows.length)).fill("")];
  };
  return {
    caption: say("review-caption", { index, last }),
    anchor: "end",
    hasPagerKeys: true,
    layouts: ({ width }) => boardLayouts(round, art, width, coached),
    message: { text: say(event), tone: "notice" },
    keys: [
      ["←", "key-back"],
      ["→", "key-next"],
      ["Esc", "key-leave"],
    ],
  };
}
