import { type Notice, noticeOf } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { Order } from "@hangman/rooms";
import { type Command, NO_FILTERS, perform, type RoomView } from "@hangman/session";
import { parseArguments } from "../arguments/parse.ts";
import { LocalGame } from "../local-game.ts";
import { explainedOrder, movingLink, orderOf, planOf, type RoomSeat } from "../room-seat.ts";
import { isTyped } from "../text/keywords.ts";
import { warn } from "./output.ts";

const BARE = ["start", "next", "skip", "pass", "pause", "resume", "again"] as const;
const NAMING = ["remove", "admit", "refuse"] as const;
/** From a host who is to set a duel's word, these are that word. */
const SETTABLE = ["pass", "move", "words", "host"];

function commandFor(word: string, rest: string): Command | null {
  const [bare, naming] = [BARE.find((it) => it === word), NAMING.find((it) => it === word)];
  if (rest) return naming ? { type: naming, name: rest } : null;
  if (word === "lock" || word === "unlock") return { type: "lock", isLocked: word === "lock" };
  if (bare) return { type: bare };
  return isTyped(word, "typed-end") ? { type: "end" } : null;
}

const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/, "$2");

/** The same mode and rules on another list. A duel has no list, and so becomes a race. */
async function orderOnList(game: LocalGame, room: RoomView, list: string): Promise<Order> {
  await game.readList(list);
  const { mode, ...rules } = planOf(game, room);
  const settings = { ...game.settings, ...NO_FILTERS, list, word: undefined, clue: undefined };
  const note = (remark: Notice): void => game.warn(remark);
  return explainedOrder(game.ports, settings, mode === "duel" ? "race" : mode, rules, note);
}

async function orderByOptions(game: LocalGame, typed: string): Promise<Order> {
  const args = typed.match(/"[^"]*"|'[^']*'|\S+/g)?.map(unquoted) ?? [];
  const other = await LocalGame.open(parseArguments(["host", ...args]).options);
  for (const remark of other.takeWarnings(game.session.view())) game.warn(remark);
  return orderOf(other, (remark) => game.warn(remark));
}

/** Does what a host's line says, and gives any remark on it. Undefined if the line is no order. */
export async function obey(
  game: LocalGame,
  seat: RoomSeat,
  room: RoomView,
  line: string,
): Promise<Notice | null | undefined> {
  const [, typed = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const word = typed.toLowerCase();
  if (seat.session.view().screen === "setting" && SETTABLE.includes(word)) return undefined;
  const command = commandFor(word, rest);
  if (command) return (await perform(seat.session, command)).feedback;
  if (word === "move" && !rest) {
    warn(`${say("room-move-how")}\n${movingLink(seat, room)}`);
    return null;
  }
  if (!rest || (word !== "words" && word !== "host")) return undefined;
  try {
    const isList = word === "words";
    seat.session.renew(
      await (isList ? orderOnList(game, room, unquoted(rest)) : orderByOptions(game, rest)),
    );
    return (await perform(seat.session)).feedback;
  } catch (error) {
    return noticeOf(error);
  }
}
