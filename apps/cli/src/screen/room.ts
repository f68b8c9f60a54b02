import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import { joinLink } from "@hangman/rooms";
import type { Command, RoomView } from "@hangman/session";
import type { LocalGame } from "../local-game.ts";
import type { Key } from "../text/keys.ts";
import { qrLines } from "../text/qr.ts";
import type { KeyHint } from "./drawing/frame.ts";
import { takeGuesses } from "./flows/round.ts";
import { FullScreen } from "./full-screen.ts";
import { lobbyLayouts, overviewLayouts, ownBoardLayouts } from "./pages/room.ts";
import { guessKeys } from "./pages/round.ts";
import { pick } from "./widgets/picker.ts";
import { askSecretWord } from "./widgets/secret-word.ts";

const LEAVE: KeyHint = ["Esc", "key-room-leave"];

const STEP_KEYS = {
  start: ["Space", "key-begin"],
  next: ["Space", "key-go-on"],
  skip: ["s", "key-room-skip"],
  again: ["Space", "key-again"],
} as const;

function hostKeys({ state, hostStep, isLocked, progress }: RoomView): KeyHint[] {
  return [
    ...(hostStep ? [STEP_KEYS[hostStep]] : []),
    ...(progress?.length ? [["r", "key-room-remove"] as const] : []),
    ["l", isLocked ? "key-room-unlock" : "key-room-lock"],
    ["e", state === "finished" ? "key-room-close" : "key-end-match"],
  ];
}

async function hostCommand(app: FullScreen, room: RoomView, key: Key): Promise<Command | null> {
  const { terminal } = app;
  const isFinished = room.state === "finished";
  switch (key.name === "enter" ? " " : key.text.toLowerCase()) {
    case " ":
      return room.hostStep && room.hostStep !== "skip" ? { type: room.hostStep } : null;
    case "s":
      return { type: "skip" };
    case "l":
      return { type: "lock", isLocked: !room.isLocked };
    case "r": {
      const rows =
        room.progress?.map(({ name }) => name).filter((name) => name !== room.name) ?? [];
      const title = say("room-remove-title");
      const name = rows.length > 0 && rows[(await pick(terminal, { title, rows })) ?? -1];
      return name ? { type: "remove", name } : null;
    }
    case "e": {
      const question = {
        title: say("room-end-title"),
        rows: [say("room-end-no"), say("room-end-yes")],
      };
      return isFinished || (await pick(terminal, question)) === 1 ? { type: "end" } : null;
    }
    default:
      return null;
  }
}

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
async function guess(app: FullScreen, room: RoomView, caption: string): Promise<boolean> {
  const waysOut: KeyHint[] = [...(room.isHost ? [["Tab", "key-room-host"] as const] : []), LEAVE];
  const key = await takeGuesses(app, (view, answer) => ({
    caption,
    anchor: "end",
    layouts: ownBoardLayouts(view, view.room ?? room, app.game.settings.picture, answer),
    keys: guessKeys(view, answer, waysOut),
  }));
  if (key?.name === "tab" && room.isHost) await hostAside(app, app.view.room ?? room, caption);
  return key?.name !== "escape";
}

/** A host who plays has letters for guesses, so the host's keys are on a page of their own. */
async function hostAside(app: FullScreen, room: RoomView, caption: string): Promise<void> {
  const keys: KeyHint[] = [...hostKeys(room), ["Esc", "key-back"]];
  let key: Key;
  do
    key = await app.keyOn({
      caption,
      keys,
      layouts: overviewLayouts(app.view, app.view.room ?? room),
    });
  while (key.name === "tick");
  const command = app.view.room?.serial === room.serial && (await hostCommand(app, room, key));
  if (command) await app.send(command);
}

/** False once the player leaves. */
async function takeTurn(app: FullScreen, room: RoomView, site: string): Promise<boolean> {
  const { view } = app;
  const caption = say("room-title", { code: room.code });
  if (view.round?.isRightToLeft) throw new InputError("room-right-to-left");
  if (view.screen === "playing") return guess(app, room, caption);
  if (view.screen === "setting" && (await setWord(app, caption))) return true;
  const isWaiting = room.state === "playing" && !room.isWatching && !room.isHost;
  const layouts =
    room.state === "lobby"
      ? lobbyLayouts(view, room, site, await qrLines(joinLink(site, room.code)))
      : isWaiting
        ? ownBoardLayouts(view, room, app.game.settings.picture, null)
        : overviewLayouts(view, room);
  const keys = [...(room.isHost ? hostKeys(room) : []), LEAVE];
  if (app.view !== view && view.screen !== "setting") return true;
  const key = await app.keyOn({ caption, layouts, keys, leavesMouse: room.state === "lobby" });
  // One guess too many must not be taken for a host's order.
  const isLate = room.name !== null && room.state === "playing" && key.name === "text";
  if (room.isHost && isLate) await hostAside(app, room, caption);
  const command = room.isHost && !isLate && (await hostCommand(app, room, key));
  if (command) await app.send(command);
  return key.name !== "escape";
}

export async function playRoom(game: LocalGame, site: string): Promise<void> {
  const app = new FullScreen(game);
  game.session.subscribe(() => app.terminal.keys.tick());
  try {
    let { room } = app.view;
    while (room && room.connection !== "ended" && (await takeTurn(app, room, site)))
      ({ room } = app.view);
    if (room?.state === "closed") app.printedOnExit.set("room", say("room-closed"));
    else if (room && room.connection !== "ended")
      app.printedOnExit.set("room", say("room-how-to-return", { code: room.code }));
  } finally {
    app.close();
  }
}
