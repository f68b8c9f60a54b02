import type { ViewOn } from "@hangman/session";
import type { Key } from "../../text/keys.ts";
import type { FullScreen } from "../full-screen.ts";
import { reviewPage } from "../pages/review.ts";

export async function stepThrough(
  app: FullScreen,
  { round, review }: ViewOn<"review">,
): Promise<void> {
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
