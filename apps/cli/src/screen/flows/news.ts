import { NO_HISTORY, readHistory } from "@hangman/journal";
import { say } from "@hangman/messages";
import { localDate, type View } from "@hangman/session";
import type { LocalGame } from "../../local-game.ts";
import type { Key } from "../../text/keys.ts";
import type { Page } from "../drawing/frame.ts";
import type { FullScreen } from "../full-screen.ts";

/** A page that is left open learns of a new day within this time. */
const REFRESH_MS = 60_000;

type Remarks = readonly (string | false | null)[];

export async function onMenu({ ports, settings }: LocalGame): Promise<Remarks> {
  const { menuNews } = await import("@hangman/session/menu-news");
  const history = await readHistory(ports.journal).catch(() => NO_HISTORY);
  const { isPuzzleDone, wordsDue, unfinished } = menuNews(history, settings, ports.now());
  return [
    say(isPuzzleDone ? "puzzle-done" : "puzzle-waiting"),
    wordsDue > 0 && say("words-due", { count: wordsDue }),
    unfinished && say("round-waiting"),
  ];
}

export async function onResult(game: LocalGame, { id, match, daily }: View): Promise<Remarks> {
  const { resultNews } = await import("@hangman/session/result-news");
  const news = id && !match ? await resultNews(game.ports, id) : null;
  const isOldPuzzle = daily !== null && daily.date < localDate(game.ports.now());
  const [todays = null] = isOldPuzzle ? await onMenu(game) : [];
  return [news && say(news), todays];
}

/** Shows a page at once, and adds its aside once the journal has been read. */
export async function keyWithNews(
  app: FullScreen,
  page: Page,
  read: () => Promise<Remarks>,
): Promise<Key> {
  let [aside, isUp] = ["", true];
  async function refresh(): Promise<void> {
    aside = (await read()).filter(Boolean).join(" · ");
    if (!isUp) return;
    app.terminal.keys.tick();
    timer = setTimeout(refresh, REFRESH_MS);
  }
  // A key that was typed ahead comes first, and then nothing is read.
  let timer = setTimeout(refresh);
  for (;;) {
    const key = await app.keyOn({ ...page, aside });
    if (key.name === "tick") continue;
    isUp = false;
    clearTimeout(timer);
    return key;
  }
}
