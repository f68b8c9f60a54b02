import type { Art, RoundView } from "@hangman/engine";
import { paragraph, say } from "@hangman/messages";
import type { ReviewView, View } from "@hangman/session";
import type { Key } from "../text/keys.ts";
import { wrap } from "../text/layout.ts";
import type { Page } from "./frame.ts";
import type { FullScreen } from "./full-screen.ts";
import { boardLayouts } from "./pages.ts";
import { accent } from "./paint.ts";

// Kept free for the coach, so that the board does not jump between steps.
const COACH_ROWS = 4;

function reviewPage(round: RoundView, review: ReviewView, art: Art): Page {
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

export async function stepThrough(app: FullScreen, { round, review }: View): Promise<void> {
  if (!round || !review) return;
  const { index, last } = review;
  const steps: Partial<Record<Key["name"], number>> = {
    right: index + 1,
    enter: index + 1,
    down: index + 1,
    left: index - 1,
    up: index - 1,
    home: 0,
    end: last,
  };
  const key = await app.keyOn(reviewPage(round, review, app.game.settings.picture), true);
  const isLeaving = key.name === "escape";
  await app.send(isLeaving ? { type: "back" } : { type: "step", to: steps[key.name] ?? index });
}
