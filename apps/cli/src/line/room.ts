import { type Notice, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Command, type Feedback, perform, type View, viewWhen } from "@hangman/session";
import type { LocalGame } from "../local-game.ts";
import type { RoomSeat } from "../room-seat.ts";
import { meaningOf } from "./dialogue.ts";
import { type Asking, ask } from "./input.ts";
import { printView } from "./json.ts";
import { coverAsking, howToLines } from "./narrator.ts";
import { print, warn } from "./output.ts";
import { obey } from "./room-hosting.ts";
import { roomNews } from "./room-news.ts";
import { STYLES, type Style } from "./styles.ts";

function commandFor(line: string, view: View): Command | Notice {
  const { room, screen } = view;
  if (screen === "setting") {
    const word = line.trim() === "" ? null : meaningOf(line, "word", view);
    return word ?? notice("room-set-word");
  }
  const isHosting = room?.isHost && screen !== "playing";
  return isHosting ? notice("room-host-words") : { type: "move", typed: line };
}

/** Does what a line says, and gives any remark on it. */
async function take(
  game: LocalGame,
  seat: RoomSeat,
  view: View,
  line: string,
): Promise<Notice | null> {
  const said = await game.sayAgainFor(line);
  if (said) return said;
  const remark = view.room?.isHost ? await obey(game, seat, view.room, line) : undefined;
  if (remark !== undefined) return remark;
  const meaning = commandFor(line, view);
  return "type" in meaning ? (await perform(seat.session, meaning)).feedback : meaning;
}

function asking(view: View, style: Style, isJson: boolean): Asking {
  const { screen, offers, round } = view;
  if (screen === "playing" && round.shownWord !== null && !isJson) return coverAsking(view);
  const hidden = screen === "setting";
  const guesses = offers.includes("move");
  const prompt = hidden ? say("room-word-prompt") : guesses ? style.prompt() : "";
  return isJson || !prompt ? { prompt: "", silent: true, hidden } : { prompt, hidden };
}

const isOnBoard = (remark: Notice | Feedback): boolean =>
  "kind" in remark && (remark.kind === "hit" || remark.kind === "miss");

/** Tells what the others do as it happens, until the input or the connection ends. */
export async function playRoomByLines(game: LocalGame, seat: RoomSeat): Promise<void> {
  const { options, settings } = game;
  const { session, site } = seat;
  const style = STYLES[options.style ?? "classic"];
  const newsIn = (view: View, before: View | null): string[] =>
    roomNews(view, before, { style, site, art: settings.picture });
  // The clock's seconds are no news.
  const gist = ({ room, round }: View): string => JSON.stringify([room, round]);
  let told: View | null = null;
  let remark: Notice | null = null;
  for (;;) {
    await game.sayNewWord();
    const view = session.view();
    for (const warning of game.takeWarnings(view)) warn(say(warning));
    const isEnded = view.room?.connection === "ended";
    if (isEnded) remark = options.json ? view.feedback : null;
    if (options.json) printView(view, remark);
    else {
      const said = remark && !isOnBoard(remark) ? [say(remark)] : [];
      print([...newsIn(view, told), ...said, ...howToLines(view, told, game)]);
    }
    if (isEnded) return;
    const shown = view;
    told = shown;
    const isNews = (next: View): boolean =>
      gist(next) !== gist(shown) &&
      (options.json === true ||
        newsIn(next, shown).length > 0 ||
        next.round?.shownWord !== shown.round?.shownWord ||
        next.room?.connection === "ended");
    const news = viewWhen(session, (next) => told !== shown || isNews(next));
    const line = await ask(asking(view, style, options.json === true), news);
    if (line === null) return;
    remark = line === undefined ? null : await take(game, seat, view, line);
  }
}
