import { CLASS_RULES, noticeOf, ROOM_MODES, type RoomMode } from "@hangman/engine";
import { say } from "@hangman/messages";
import { orderFor } from "@hangman/rooms";
import {
  type Command,
  type Plan,
  type RoomView,
  rulesOfPlan,
  settingsOfPlan,
  type View,
} from "@hangman/session";
import { movingLink, planOf, type RoomSeat } from "../room-seat.ts";
import type { Key } from "../text/keys.ts";
import type { KeyHint } from "./drawing/frame.ts";
import { firstPlan, foldedRules, plannedWords, presetField, remarksOn } from "./flows/plan-form.ts";
import type { FullScreen } from "./full-screen.ts";
import { type Field, type Form, fillIn, picked } from "./widgets/form.ts";
import { pick } from "./widgets/picker.ts";
import { showToCopy } from "./widgets/reader.ts";

const STEP_KEYS = {
  start: ["Space", "key-begin"],
  next: ["Space", "key-go-on"],
  skip: ["s", "key-room-skip"],
  again: ["Space", "key-again"],
} as const;

const mayChoose = ({ state }: RoomView): boolean => state === "lobby" || state === "finished";

export function hostKeys({ offers }: View, room: RoomView): KeyHint[] {
  const { state, hostStep, isLocked, progress } = room;
  const hints: (KeyHint | false | null)[] = [
    hostStep && STEP_KEYS[hostStep],
    offers.includes("admit") && ["a", "key-room-answer"],
    offers.includes("pass") && ["t", "key-room-pass"],
    offers.includes("pause") && ["p", "key-room-pause"],
    offers.includes("resume") && ["p", "key-go-on"],
    mayChoose(room) && ["w", "key-room-choose"],
    !!progress?.length && ["r", "key-room-remove"],
    ["l", isLocked ? "key-room-unlock" : "key-room-lock"],
    ["e", state === "finished" ? "key-room-close" : "key-end-match"],
    ["m", "key-room-move"],
  ];
  return hints.filter((hint) => !!hint);
}

async function answer({ terminal }: FullScreen, { asking }: RoomView): Promise<Command | null> {
  const [first] = asking ?? [];
  if (!first) return null;
  const rows = [say("room-admit"), say("room-refuse")];
  const message = { text: say("room-ask", { ...first }), tone: "notice" } as const;
  const choice = await pick(terminal, { title: first.name, rows, message });
  return choice === null ? null : { type: choice === 0 ? "admit" : "refuse", name: first.name };
}

type RoomPlan = Plan & { readonly mode: RoomMode };

/** What each host chose last, as the start of the next choice. */
const lastPlans = new WeakMap<RoomSeat, RoomPlan>();

function planFields({ game }: FullScreen, plan: RoomPlan): Field<RoomPlan>[] {
  const nameOf = (mode: string): string => say("live-mode-name", { mode });
  const isDuel = plan.mode === "duel";
  return [
    picked("live-mode", nameOf(plan.mode), () =>
      ROOM_MODES.map((mode) => [nameOf(mode), { mode }]),
    ),
    presetField(plan),
    ...(isDuel ? [] : plannedWords(game, plan)),
    foldedRules(plan, "room", say(isDuel ? "live-one-each" : "form-usual-words")),
  ];
}

async function chooseGame(app: FullScreen, seat: RoomSeat, room: RoomView): Promise<void> {
  const { game, terminal } = app;
  const form: Form<RoomPlan> = {
    title: say("room-choose"),
    submit: "live-renew",
    fields: (plan) => planFields(app, plan),
    ...remarksOn(app, true),
  };
  const first = { ...firstPlan(game), ...CLASS_RULES, ...planOf(game, room) };
  const plan = await fillIn(terminal, form, lastPlans.get(seat) ?? first);
  if (!plan) return;
  lastPlans.set(seat, plan);
  try {
    const [settings, rules] = [settingsOfPlan(plan, game.settings), rulesOfPlan(plan, "room")];
    seat.session.renew(
      await orderFor(game.ports, settings, plan.mode, rules, (it) => app.note(it)),
    );
    await app.send();
  } catch (error) {
    app.note(noticeOf(error));
  }
}

async function commandFor(app: FullScreen, room: RoomView, key: string): Promise<Command | null> {
  const { terminal } = app;
  switch (key) {
    case " ":
      return room.hostStep && room.hostStep !== "skip" ? { type: room.hostStep } : null;
    case "s":
      return { type: "skip" };
    case "t":
      return { type: "pass" };
    case "p":
      return { type: room.pause ? "resume" : "pause" };
    case "a":
      return answer(app, room);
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
      const isSure = room.state === "finished" || (await pick(terminal, question)) === 1;
      return isSure ? { type: "end" } : null;
    }
    default:
      return null;
  }
}

/** Does what one of `hostKeys` says. */
export async function obey(
  app: FullScreen,
  seat: RoomSeat,
  room: RoomView,
  key: Key,
): Promise<void> {
  const typed = key.name === "enter" ? " " : key.text.toLowerCase();
  if (typed === "w" && mayChoose(room)) return chooseGame(app, seat, room);
  if (typed === "m")
    return showToCopy(app.terminal, say("room-move"), [
      say("room-move-how"),
      movingLink(seat, room),
    ]);
  const command = await commandFor(app, room, typed);
  if (command) await app.send(command);
}
