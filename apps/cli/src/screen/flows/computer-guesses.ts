import { say } from "@hangman/messages";
import type { View } from "@hangman/session";
import { meaningOf, promptFor } from "../../line/dialogue.ts";
import { guessingLines, guessingPrompt, shapeLines } from "../../text/guessing.ts";
import type { FullScreen } from "../full-screen.ts";
import { askText } from "../widgets/question.ts";

/** The computer's questions are answered in lines, as in line mode. */
export async function answerComputer(app: FullScreen, view: View): Promise<void> {
  const { guessing } = view;
  const typed = await askText(app.terminal, {
    title: say("guessing"),
    lines: guessing ? guessingLines(guessing, app.game.settings.picture) : shapeLines(view),
    briefLines: guessing ? guessingLines(guessing, "none") : undefined,
    prompt: guessing ? guessingPrompt(guessing) : say("shape-prompt"),
    message: app.takeMessage(),
  });
  const prompt = promptFor(view, "alone");
  const meaning = typed === null || prompt === null ? null : meaningOf(typed, prompt, view);
  await app.send(meaning && "type" in meaning ? meaning : { type: "menu" });
}
