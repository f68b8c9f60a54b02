import { matchChart } from "../match/machine.ts";
import { refusePlayers } from "../match/refusal.ts";
import { type Notice, notice } from "../notice.ts";
import type { Move } from "../round/events.ts";
import { refuseSetup } from "../round/refusal.ts";
import { MAX_ROOM_PLAYERS, type RoomEvent } from "./events.ts";
import { boardAt, isOpen, isPlayer, isShared, type RoomProgress } from "./seats.ts";

/** Why an event cannot happen, or null. It is both the machine's guard and the player's message. */
export function refusalOf(room: RoomProgress, event: RoomEvent): Notice | null {
  const seat = "seat" in event ? room.seats[event.seat] : undefined;
  if ("seat" in event && (!seat || seat.isRemoved)) return notice("no-such-player");
  switch (event.type) {
    case "room.opened":
      return event.name === undefined ? null : refuseName(event.name);
    case "seat.taken":
      return refuseNewcomer(room, event.name);
    case "seat.left":
      return seat?.visit === event.visit && !seat.isAway ? null : notice("not-now");
    case "seat.removed":
      return event.seat === 0 ? notice("room-host-stays") : null;
    case "word.called": {
      const needed = room.rules.duel ? 2 : 1;
      return room.seats.filter(isPlayer).length < needed
        ? notice("room-too-empty", { needed })
        : null;
    }
    case "word.set":
      return refuseOutOfTurn(room, event.seat) ?? refuseSetup(event.setup);
    case "move.made":
      return refuseMove(room, event.seat, event.move);
    default:
      return null;
  }
}

function refuseName(name: string): Notice | null {
  return name === "" ? notice("room-name-empty") : refusePlayers([name]);
}

function refuseNewcomer({ seats, isLocked }: RoomProgress, name: string): Notice | null {
  const players = seats.filter(isPlayer);
  if (isLocked) return notice("room-locked");
  // Removed seats stay in the log, so they are limited too.
  const isFull = players.length >= MAX_ROOM_PLAYERS || seats.length > 2 * MAX_ROOM_PLAYERS;
  if (isFull) return notice("room-full", { max: MAX_ROOM_PLAYERS });
  const isTaken = players.some((seat) => seat.name?.toLowerCase() === name.toLowerCase());
  return isTaken ? notice("room-name-taken", { name }) : refuseName(name);
}

function refuseOutOfTurn({ turn, seats }: RoomProgress, seat: number): Notice | null {
  return seat === turn
    ? null
    : notice("room-not-your-turn", { name: seats[turn ?? 0]?.name ?? "" });
}

function refuseMove(room: RoomProgress, seat: number, move: Move): Notice | null {
  const board = boardAt(room, seat);
  if (!board || !isOpen(board)) return notice("room-no-board");
  if (!isShared(room)) return matchChart.whyRefused(board.match, move);
  if (move.type === "round.conceded") return notice("room-no-giving-up");
  return refuseOutOfTurn(room, seat) ?? matchChart.whyRefused(board.match, move);
}
