import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import { joinLink } from "@hangman/rooms";
import type { RoomView } from "@hangman/session";
import type { LocalGame } from "../local-game.ts";
import type { RoomSeat } from "../room-seat.ts";
import type { Key } from "../text/keys.ts";
import { qrLines } from "../text/qr.ts";
import type { KeyHint } from "./drawing/frame.ts";
import { takeGuesses } from "./flows/round.ts";
import { FullScreen } from "./full-screen.ts";
import { lobbyLayouts, overviewLayouts, ownBoardLayouts } from "./pages/room.ts";
import { guessKeys } from "./pages/round.ts";
import { hostKeys, obey } from "./room-hosting.ts";
import { askSecretWord } from "./widgets/secret-word.ts";

const LEAVE: KeyHint = ["Esc", "key-room-leave"];

/** False if the player would rather look at the room. */
async function setWord(app: FullScreen, title: string): Promise<boolean> {
  const set = await askSecretWord(app.terminal, {
    title,
    lines: [say("room-set-word")],
    prompt: say("room-word-prompt"),
    message: app.takeMessage(),
  });
  if (set) await app.send({ type: "set-word", ...set });
  return set !== null;
}

/** Until the board is over. False if its player leaves the room. */
async function guess(
  app: FullScreen,
  seat: RoomSeat,
  room: RoomView,
  caption: string,
): Promise<boolean> {
  const waysOut: KeyHint[] = [...(room.isHost ? [["Tab", "key-room-host"] as const] : []), LEAVE];
  const key = await takeGuesses(app, (view, answer) => ({
    caption,
    anchor: "end",
    layouts: ownBoardLayouts(view, view.room ?? room, app.game.settings.picture, answer),
    keys: guessKeys(view, answer, waysOut),
  }));
  if (key?.name === "tab" && room.isHost)
    await hostAside(app, seat, app.view.room ?? room, caption);
  return key?.name !== "escape";
}

/** A host who plays has letters for guesses, so the host's keys are on a page of their own. */
async function hostAside(
  app: FullScreen,
  seat: RoomSeat,
  room: RoomView,
  caption: string,
): Promise<void> {
  const keys: KeyHint[] = [...hostKeys(app.view, room), ["Esc", "key-back"]];
  let key: Key;
  do
    key = await app.keyOn({
      caption,
      keys,
      layouts: overviewLayouts(app.view, app.view.room ?? room),
    });
  while (key.name === "tick");
  if (app.view.room?.serial === room.serial) await obey(app, seat, app.view.room, key);
}

/** False once the player leaves. */
async function takeTurn(app: FullScreen, seat: RoomSeat, room: RoomView): Promise<boolean> {
  await app.game.sayNewWord();
  const [{ view }, { site }] = [app, seat];
  const caption = say("room-title", { code: room.code });
  if (view.round?.isRightToLeft) throw new InputError("room-right-to-left");
  if (view.screen === "playing") return guess(app, seat, room, caption);
  if (view.screen === "setting" && (await setWord(app, caption))) return true;
  const isWaiting = room.state === "playing" && !room.isWatching && !room.isHost;
  const layouts =
    room.state === "lobby"
      ? lobbyLayouts(view, room, site, await qrLines(joinLink(site, room)))
      : isWaiting
        ? ownBoardLayouts(view, room, app.game.settings.picture, null)
        : overviewLayouts(view, room);
  const hear: KeyHint[] = app.game.canSayAgain ? [["+", "key-hear"]] : [];
  const keys = [...hear, ...(room.isHost ? hostKeys(view, room) : []), LEAVE];
  if (app.view !== view && view.screen !== "setting") return true;
  const key = await app.keyOn({ caption, layouts, keys, leavesMouse: room.state === "lobby" });
  // One guess too many must not be taken for a host's order.
  const isLate = room.name !== null && room.state === "playing" && key.name === "text";
  const said = await app.game.sayAgainFor(key.text);
  if (said) app.note(said);
  else if (room.isHost && isLate) await hostAside(app, seat, room, caption);
  else if (room.isHost) await obey(app, seat, room, key);
  return key.name !== "escape";
}

export async function playRoom(game: LocalGame, seat: RoomSeat): Promise<void> {
  const app = new FullScreen(game);
  game.session.subscribe(() => app.terminal.keys.tick());
  try {
    let { room } = app.view;
    while (room && room.connection !== "ended" && (await takeTurn(app, seat, room)))
      ({ room } = app.view);
    if (room?.state === "closed") app.printedOnExit.set("room", say("room-closed"));
    else if (room && room.connection !== "ended")
      app.printedOnExit.set("room", say("room-how-to-return", { code: room.code }));
  } finally {
    app.close();
  }
}
