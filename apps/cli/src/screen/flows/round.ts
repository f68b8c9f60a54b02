import { notice } from "@hangman/engine";
import { instructionFor, say } from "@hangman/messages";
import type { BoardView } from "@hangman/session";
import { edited, type Key } from "../../text/keys.ts";
import { isTyped } from "../../text/keywords.ts";
import type { Page } from "../drawing/frame.ts";
import type { FullScreen } from "../full-screen.ts";

/** `answer` is the whole answer so far, while one is being typed. */
type BoardPage = (view: BoardView, answer: string | null) => Page;

/** Adds what a word that is spelt, shown or spoken needs. */
function explained(page: Page, { round }: BoardView, { game }: FullScreen): Page {
  const text = instructionFor(round);
  return {
    ...page,
    message: text === null ? page.message : { text, tone: "notice" },
    keys: game.canSayAgain ? [["+", "key-hear"], ...page.keys] : page.keys,
  };
}

async function giveUpIfSure(app: FullScreen): Promise<void> {
  const { askText } = await import("../widgets/question.ts");
  const typed = await askText(app.terminal, {
    title: say("give-up-question"),
    lines: [say("give-up-warning-daily")],
    prompt: say("give-up-prompt"),
  });
  if (isTyped(typed ?? "", "typed-yes")) await app.send({ type: "move", typed: "!" });
}

/**
 * Plays the board in view, alone or in a room. Gives Esc or Tab, which are the caller's to act on,
 * or null once the board is over. A clock or a host may end it in the middle of an answer.
 */
export async function takeGuesses(app: FullScreen, pageOf: BoardPage): Promise<Key | null> {
  const { roundId } = app.view;
  let answer: string | null = null;
  await app.sayNewWord();
  for (;;) {
    const { view } = app;
    const isCutOff = view.room?.connection === "ended";
    if (view.screen !== "playing" || isCutOff || view.roundId !== roundId) return null;
    const key = await app.keyOn(explained(pageOf(view, answer), view, app), answer !== null);
    const isOnShow = view.offers.includes("cover");
    if (answer !== null) {
      if (key.name === "enter") await app.send({ type: "move", typed: `=${answer}` });
      const isBack: boolean = key.name === "escape" || (key.name === "backspace" && answer === "");
      answer = isBack || key.name === "enter" ? null : edited(answer, key);
    } else if (key.name === "escape" || key.name === "tab") return key;
    else if (key.text === "=" && !isOnShow) answer = "";
    else if (key.pasted?.startsWith("=") && !isOnShow) answer = edited("", key).slice(1);
    else if (key.name === "paste") app.note(notice("paste-not-played"));
    else if (key.text === "!" && view.daily) await giveUpIfSure(app);
    else if (key.name === "text" || key.name === "enter") {
      const said = await app.game.sayAgainFor(key.text);
      if (said) app.note(said);
      else await app.send({ type: "move", typed: key.text });
    }
  }
}
