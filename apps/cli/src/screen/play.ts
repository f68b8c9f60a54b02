import { notice, noticeOf } from "@hangman/engine";
import { say, shareLines } from "@hangman/messages";
import { type BoardView, MENU, type View } from "@hangman/session";
import { spans } from "@hangman/words";
import type { LocalGame } from "../local-game.ts";
import type { Key } from "../text/keys.ts";
import type { KeyHint } from "./drawing/frame.ts";
import { keyWithNews, onMenu, onResult } from "./flows/news.ts";
import { takeGuesses } from "./flows/round.ts";
import { SHORTCUTS } from "./flows/shortcuts.ts";
import { FullScreen } from "./full-screen.ts";
import { howToPage, menuPage } from "./pages/menu.ts";
import { resultPage } from "./pages/result.ts";
import { roundPage } from "./pages/round.ts";

async function choose(app: FullScreen, { name, text }: Key): Promise<void> {
  const type = name === "escape" ? "menu" : /^\d$/.test(text) && MENU[Number(text) - 1];
  if (type) await app.send({ type });
  else if (name === "text" || name === "paste") app.note(notice("choose-a-number"));
}

async function offerMenu(app: FullScreen): Promise<void> {
  const keys = Object.entries(SHORTCUTS).map(([key, { name }]): KeyHint => [key, name]);
  const key = await keyWithNews(app, menuPage(keys, app.game.listTitle), () => onMenu(app.game));
  const shortcut = SHORTCUTS[key.text.toLowerCase()];
  if (!shortcut) return choose(app, key);
  await shortcut.run(app).catch((error) => app.note(noticeOf(error)));
}

async function askLength(app: FullScreen): Promise<void> {
  const { askText } = await import("./widgets/question.ts");
  const typed = await askText(app.terminal, {
    title: say("start-game"),
    lines: [say("length-question")],
    prompt: say("length-prompt", { lengths: spans(app.view.lengths ?? []) }),
    message: app.takeMessage(),
  });
  await app.send(typed === null ? { type: "menu" } : { type: "length", typed });
}

async function playRound(app: FullScreen): Promise<void> {
  const { session, settings } = app.game;
  // A clock runs, or a voice may fail.
  const mayChange = app.view.secondsLeft !== null || app.view.round?.isSpoken;
  const unsubscribe = session.subscribe(() => mayChange && app.terminal.keys.tick());
  const key = await takeGuesses(app, (view, answer) => roundPage(view, settings.picture, answer));
  unsubscribe();
  if (key?.name === "escape") await app.send({ type: "menu" });
  else if (!key) await app.send();
}

/** No letter is a shortcut here, so that one guess too many leads nowhere. */
async function offerResult(app: FullScreen, view: BoardView): Promise<void> {
  const shared = shareLines(view).join("\n");
  const extra = shared ? "key-copy-result" : view.offers.includes("next") && "key-result-code";
  const keys: KeyHint[] = [
    ...(extra ? [["+", extra] as const] : []),
    ["Tab", "key-review"],
    ["Esc", "key-menu"],
  ];
  if (shared) app.printedOnExit.set(`${view.id}`, `${shared}\n`);
  const key = await keyWithNews(app, resultPage(view, app.game.settings.picture, keys), () =>
    onResult(app.game, view),
  );
  if (key.name === "tab") await app.send({ type: "review", id: view.roundId ?? undefined });
  else if (key.text !== "+" || !extra) await choose(app, key);
  else if (shared) app.copy(shared);
  else await app.send({ type: "next" });
}

/** Terminals differ in whether they reorder such text, so a board could come out backwards. */
async function explainDirection(app: FullScreen, { screen, id }: View): Promise<void> {
  const command = `hangman ${screen === "review" ? "review" : "resume"} ${id} --plain`;
  const text = say("screen-right-to-left", { command });
  app.printedOnExit.set(`${id}`, text);
  const { showToCopy } = await import("./widgets/reader.ts");
  await showToCopy(app.terminal, "", [text]);
  await app.send({ type: "menu" });
}

/** The session's screen decides the page. Those beside the menu and a round load on first use. */
async function takeTurn(app: FullScreen): Promise<void> {
  const { view } = app;
  if (view.round ?? view.match) app.lastArt = (view.round ?? view.match)?.art;
  if (view.round?.isRightToLeft) return explainDirection(app, view);
  switch (view.screen) {
    case "menu":
      return offerMenu(app);
    case "howto":
      return choose(app, await app.keyOn(howToPage(app.lastArt ?? app.game.settings.picture)));
    case "length":
      return askLength(app);
    case "playing":
      return playRound(app);
    case "shape":
    case "guessing":
      return (await import("./flows/computer-guesses.ts")).answerComputer(app, view);
    case "review":
      return (await import("./flows/review.ts")).stepThrough(app, view);
    case "won":
    case "lost":
      if (!view.match || view.match.isOneWord) return offerResult(app, view);
      return (await import("./flows/match.ts")).offerMatch(app, view);
    case "intro":
    case "setting":
    case "report":
      return (await import("./flows/match.ts")).offerMatch(app, view);
  }
}

export async function playFullScreen(game: LocalGame): Promise<void> {
  const app = new FullScreen(game);
  // `hangman guess` and `hangman review` end where they would return to the menu.
  const endsAtMenu = ["shape", "review"].includes(app.view.screen);
  // Ctrl+C must not take a result code with it.
  process.on("exit", () => app.close());
  try {
    while (app.view.screen !== (endsAtMenu ? "menu" : "goodbye")) await takeTurn(app);
    if (!endsAtMenu) app.printedOnExit.set("bye", say("bye"));
  } finally {
    app.close();
  }
}
