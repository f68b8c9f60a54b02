import * as v from "valibot";
import { getNextTransitions } from "xstate";
import { InputError } from "../notice.ts";
import type { Infer } from "../schema.ts";
import { excerpt } from "../text.ts";
import { tidyName } from "./arrival.ts";
import { HOST, type RoomEvent } from "./events.ts";
import type { Room } from "./machine.ts";
import { boardAt, isOpen, isSameName, isShared, seatNamed } from "./seats.ts";

/** What only a room's host can say. Outside a room they do nothing. */
export const Hosting = v.variant("type", [
  /** `skip` closes the word in play. Where there is none, it passes the turn as `pass` does. */
  v.object({ type: v.picklist(["skip", "pass", "pause"]) }),
  v.object({ type: v.picklist(["remove", "admit", "refuse"]), name: v.string() }),
  v.object({ type: v.literal("lock"), isLocked: v.boolean() }),
]);

/** All that a host can say but `again`, for which words must be dealt. */
type HostCommand = Infer<typeof HostCommand>;
export const HostCommand = v.variant("type", [
  Hosting,
  v.object({ type: v.picklist(["start", "next", "resume", "end", "unheard"]) }),
]);

/** The one press with which the host moves the room on. */
export type HostStep = "start" | "next" | "skip" | "again";
export type SeatOffer = HostStep | HostCommand["type"] | "set-word" | "move" | "give-up";

/** Its guard is left to say why not, as in a lobby that is still empty. */
function hasArrow(room: Room, ...types: RoomEvent["type"][]): boolean {
  return getNextTransitions(room).some(({ eventType }) => types.some((type) => type === eventType));
}

export function hostStepIn(room: Room): HostStep | null {
  if (hasArrow(room, "word.called")) return room.hasTag("lobby") ? "start" : "next";
  if (hasArrow(room, "turn.passed", "word.closed")) return "skip";
  return hasArrow(room, "match.renewed") ? "again" : null;
}

function hostOffers(room: Room): (SeatOffer | false | null)[] {
  return [
    hostStepIn(room),
    room.hasTag("playing") && hasArrow(room, "turn.passed") && "pass",
    hasArrow(room, "room.paused") && "pause",
    hasArrow(room, "room.resumed") && "resume",
    hasArrow(room, "match.ended", "room.closed") && "end",
    ...(hasArrow(room, "door.set") ? (["lock", "remove"] as const) : []),
    ...(room.context.asks.length > 0 ? (["admit", "refuse"] as const) : []),
  ];
}

export function offersTo(room: Room, seat: number): SeatOffer[] {
  const { context } = room;
  const board = boardAt(context, seat);
  const hasTurn = context.turn === seat;
  const guesses = room.hasTag("running") && board !== undefined && isOpen(board);
  const offers: (SeatOffer | false | null)[] = [
    guesses && (hasTurn || !isShared(context)) && "move",
    guesses && !isShared(context) && "give-up",
    hasTurn && room.hasTag("setting") && "set-word",
    ...(seat === HOST ? hostOffers(room) : []),
  ];
  return offers.filter((offer) => typeof offer === "string");
}

function naming({ context }: Room, type: string, typed: string, at: number): RoomEvent {
  const name = tidyName(typed);
  const seat = seatNamed(context, name);
  if (type === "remove") {
    if (context.seats[seat]?.isRemoved === false) return { type: "seat.removed", seat, at };
    throw new InputError("room-no-such-name", { name: excerpt(name) });
  }
  const ask = context.asks.find((other) => isSameName(other.name, name));
  if (!ask) throw new InputError("room-no-such-ask", { name: excerpt(name) });
  return { type: type === "admit" ? "ask.granted" : "ask.refused", key: ask.key, at };
}

/**
 * What the host's command means in this state, or null for a second tap, which must not cost a
 * word. `serial` is that of the word that the host saw. Throws an InputError.
 */
export function hostsEvent(
  room: Room,
  command: HostCommand,
  serial: number,
  at: number,
): RoomEvent | null {
  const isStale = serial !== room.context.serial;
  switch (command.type) {
    case "start":
    case "next":
      return isStale || hasArrow(room, "word.closed", "word.set")
        ? null
        : { type: "word.called", at };
    case "skip":
    case "pass":
      if (isStale) return null;
      return command.type === "skip" && hasArrow(room, "word.closed")
        ? { type: "word.closed", cause: "skip", at }
        : { type: "turn.passed", at };
    case "unheard": {
      const event = { type: "voice.failed", at } as const;
      return !isStale && room.can(event) ? event : null;
    }
    case "pause":
      return room.hasTag("paused") ? null : { type: "room.paused", at };
    case "resume":
      return room.hasTag("running") ? null : { type: "room.resumed", at };
    case "end":
      return { type: hasArrow(room, "room.closed") ? "room.closed" : "match.ended", at };
    case "lock":
      return { type: "door.set", isLocked: command.isLocked, at };
    default:
      return naming(room, command.type, command.name, at);
  }
}
