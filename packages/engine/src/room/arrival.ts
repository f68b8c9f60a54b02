import { InputError } from "../notice.ts";
import { cleanText } from "../text.ts";
import type { RoomEvent } from "./events.ts";
import type { Room } from "./machine.ts";
import { isAway, isSameName, seatNamed } from "./seats.ts";

/** Empty if nothing of it would show. U+2800, the blank in Braille, is no white space to Unicode. */
export function tidyName(typed: string): string {
  const name = cleanText(typed.replace(/[\u2800\u{1D159}]/gu, " "));
  return /[^\p{M} ]/u.test(name) ? name : "";
}

export interface Arrival {
  readonly key: string;
  readonly name?: string;
  /** The host is to see the name before anybody else does. */
  readonly isDoubtful: boolean;
  /** They have asked the host already, and only want the answer. */
  readonly isWaiting: boolean;
}

/** The seat that a key opens, or -1. */
export function seatWith({ context }: Room, key: string): number {
  return context.seats.findIndex((seat) => seat.key === key && !seat.isRemoved);
}

/** What somebody's knock comes to, or null if it changes nothing. Throws an InputError. */
export function arrivalEvent(room: Room, arrival: Arrival, at: number): RoomEvent | null {
  const { key, name, isDoubtful, isWaiting } = arrival;
  const { seats, asks } = room.context;
  const seat = seatWith(room, key);
  const own = seats[seat];
  if (own) return isAway(own) ? { type: "seat.returned", seat, at } : null;
  if (name === undefined) {
    if (seats.some((removed) => removed.key === key)) throw new InputError("room-removed");
    return null;
  }
  if (asks.some((ask) => ask.key === key && isSameName(ask.name, name))) return null;
  if (isWaiting) throw new InputError("room-not-admitted");
  const needsHost = isDoubtful || seatNamed(room.context, name) >= 0;
  return { type: needsHost ? "seat.asked" : "seat.taken", key, name, at };
}
