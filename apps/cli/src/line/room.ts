import { type Notice, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Command, type Feedback, perform, type View, viewWhen } from "@hangman/session";
import type { LocalGame } from "../local-game.ts";
import { isTyped } from "../text/keywords.ts";
import { meaningOf } from "./dialogue.ts";
import { type Asking, ask } from "./input.ts";
import { printView } from "./json.ts";
import { print, warn } from "./output.ts";
import { roomNews } from "./room-news.ts";
import { STYLES, type Style } from "./styles.ts";

function hostWord(line: string): Command | null {
  const [, word = "", name = ""] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const type = word.toLowerCase();
  if (type === "remove" && name) return { type, name };
  if (name) return null;
  if (type === "start" || type === "next" || type === "skip" || type === "again") return { type };
  if (type === "lock" || type === "unlock") return { type: "lock", isLocked: type === "lock" };
  return isTyped(word, "typed-end") ? { type: "end" } : null;
}

function commandFor(line: string, view: View): Command | Notice {
  const { room, screen } = view;
  const order = room?.isHost ? hostWord(line) : null;
  if (order) return order;
  if (screen === "setting") {
    const word = line.trim() === "" ? null : meaningOf(line, "word", view);
    return word ?? notice("room-set-word");
  }
  const isHosting = room?.isHost && screen !== "playing";
  return isHosting ? notice("room-host-words") : { type: "move", typed: line };
}

function asking({ screen, offers }: View, style: Style, isJson: boolean): Asking {
  const hidden = screen === "setting";
  const guesses = offers.includes("move");
  const prompt = hidden ? say("room-word-prompt") : guesses ? style.prompt() : "";
  return isJson || !prompt ? { prompt: "", silent: true, hidden } : { prompt, hidden };
}

const isOnBoard = (remark: Notice | Feedback): boolean =>
  "kind" in remark && (remark.kind === "hit" || remark.kind === "miss");

/** Tells what the others do as it happens, until the input or the connection ends. */
export async function playRoomByLines(game: LocalGame, site: string): Promise<void> {
  const { session, options, settings } = game;
  const style = STYLES[options.style ?? "classic"];
  const newsIn = (view: View, before: View | null): string[] =>
    roomNews(view, before, { style, site, art: settings.picture });
  // The clock's seconds are no news.
  const gist = ({ room, round }: View): string => JSON.stringify([room, round]);
  let told: View | null = null;
  let remark: Notice | null = null;
  for (let view = session.view(); ; ) {
    for (const warning of game.takeWarnings(view)) warn(say(warning));
    const isEnded = view.room?.connection === "ended";
    if (isEnded) remark = options.json ? view.feedback : null;
    if (options.json) printView(view, remark);
    else print([...newsIn(view, told), ...(remark && !isOnBoard(remark) ? [say(remark)] : [])]);
    if (isEnded) return;
    const shown = view;
    told = shown;
    const isNews = (next: View): boolean =>
      gist(next) !== gist(shown) &&
      (options.json === true ||
        newsIn(next, shown).length > 0 ||
        next.room?.connection === "ended");
    const news = viewWhen(session, (next) => told !== shown || isNews(next));
    const line = await ask(asking(view, style, options.json === true), news);
    if (line === null) return;
    const meaning: Command | Notice | null = line === undefined ? null : commandFor(line, view);
    if (meaning && "type" in meaning) {
      view = await perform(session, meaning);
      remark = view.feedback;
    } else {
      view = session.view();
      remark = meaning;
    }
  }
}
