import { getNextTransitions } from "xstate";
import type { RoomEvent } from "./events.ts";
import type { Room } from "./machine.ts";
import { boardAt, isOpen, isShared } from "./seats.ts";

/** The one press with which the host moves the room on. */
export type HostStep = "start" | "next" | "skip" | "again";
export type SeatOffer = HostStep | "end" | "lock" | "remove" | "set-word" | "move" | "give-up";

/** Its guard is left to say why not, as in a lobby that is still empty. */
function hasArrow(room: Room, ...types: RoomEvent["type"][]): boolean {
  return getNextTransitions(room).some(({ eventType }) => types.some((type) => type === eventType));
}

export function hostStepIn(room: Room): HostStep | null {
  if (hasArrow(room, "word.called")) return room.matches("lobby") ? "start" : "next";
  if (hasArrow(room, "turn.passed", "word.closed")) return "skip";
  return hasArrow(room, "match.renewed") ? "again" : null;
}

export function offersTo(room: Room, seat: number): SeatOffer[] {
  const { context } = room;
  const board = boardAt(context, seat);
  const isHost = seat === 0;
  const hasTurn = context.turn === seat;
  const guesses = hasArrow(room, "move.made") && board !== undefined && isOpen(board);
  const offers: (SeatOffer | false | null)[] = [
    guesses && (hasTurn || !isShared(context)) && "move",
    guesses && !isShared(context) && "give-up",
    hasTurn && hasArrow(room, "word.set") && "set-word",
    isHost && hostStepIn(room),
    isHost && hasArrow(room, "match.ended", "room.closed") && "end",
    isHost && hasArrow(room, "door.set") && "lock",
    isHost && hasArrow(room, "seat.removed") && "remove",
  ];
  return offers.filter((offer) => typeof offer === "string");
}
