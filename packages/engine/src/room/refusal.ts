import { matchChart } from "../match/machine.ts";
import { refusePlayers } from "../match/refusal.ts";
import { type Notice, notice } from "../notice.ts";
import type { Move } from "../round/events.ts";
import { refuseSetup } from "../round/refusal.ts";
import { HOST, MAX_ROOM_PLAYERS, type RoomEvent } from "./events.ts";
import { freePlace, hasAllPlayers } from "./seating.ts";
import {
  boardAt,
  isAway,
  isOpen,
  isPlayer,
  isSameName,
  isShared,
  type RoomProgress,
  seatNamed,
} from "./seats.ts";

const FULL = notice("room-full", { max: MAX_ROOM_PLAYERS });

/** Why an event cannot happen, or null. It is both the machine's guard and the player's message. */
export function refusalOf(room: RoomProgress, event: RoomEvent): Notice | null {
  const seat = "seat" in event ? room.seats[event.seat] : undefined;
  if ("seat" in event && (!seat || seat.isRemoved)) return notice("no-such-player");
  const paused = refuseInPause(room);
  switch (event.type) {
    case "room.opened":
      return event.name === undefined ? null : refuseName(event.name);
    case "seat.taken":
      return refuseNewcomer(room, event.name);
    case "seat.asked":
      return refuseAsk(room, event.name);
    case "ask.granted":
    case "ask.refused": {
      const ask = room.asks.find(({ key }) => key === event.key);
      if (!ask) return notice("not-now");
      return event.type === "ask.granted" && !hasRoomFor(room, ask.name) ? FULL : null;
    }
    case "seat.left":
      return seat && isAway(seat) ? notice("not-now") : null;
    case "seat.removed":
      return event.seat === HOST ? notice("room-host-stays") : null;
    case "word.called": {
      const needed = room.rules.duel ? 2 : 1;
      const isTooEmpty = room.seats.filter(isPlayer).length < needed;
      return isTooEmpty ? notice("room-too-empty", { needed }) : paused;
    }
    case "word.set":
      return paused ?? refuseOutOfTurn(room, event.seat) ?? refuseSetup(event.setup);
    case "voice.failed":
      return room.word?.setup.rules.say && !room.word.isUnheard ? null : notice("not-now");
    case "move.made":
      return paused ?? refuseMove(room, event.seat, event.move);
    default:
      return null;
  }
}

function refuseInPause({ pausedAt, seats }: RoomProgress): Notice | null {
  if (pausedAt === null) return null;
  return notice(seats[HOST]?.awaySince === null ? "room-paused" : "room-unattended");
}

function refuseName(name: string): Notice | null {
  return name === "" ? notice("room-name-empty") : refusePlayers([name]);
}

function refuseNewcomer(room: RoomProgress, name: string): Notice | null {
  if (room.isLocked) return notice("room-locked");
  if (freePlace(room) < 0) return FULL;
  const isTaken = room.seats.some((seat) => isPlayer(seat) && isSameName(seat.name, name));
  return isTaken ? notice("room-name-taken", { name }) : refuseName(name);
}

/** A lock keeps newcomers out, and not those who ask for a seat that was theirs. */
function refuseAsk(room: RoomProgress, name: string): Notice | null {
  const place = seatNamed(room, name);
  const seat = room.seats[place];
  if (!seat) return refuseNewcomer(room, name);
  const isEmpty = place !== HOST && (seat.isRemoved || isAway(seat));
  return isEmpty ? null : notice("room-name-taken", { name });
}

function hasRoomFor(room: RoomProgress, name: string): boolean {
  const seat = room.seats[seatNamed(room, name)];
  return seat ? !seat.isRemoved || !hasAllPlayers(room) : freePlace(room) >= 0;
}

function refuseOutOfTurn({ turn, seats }: RoomProgress, seat: number): Notice | null {
  return seat === turn
    ? null
    : notice("room-not-your-turn", { name: seats[turn ?? HOST]?.name ?? "" });
}

function refuseMove(room: RoomProgress, seat: number, move: Move): Notice | null {
  const board = boardAt(room, seat);
  if (!board || !isOpen(board)) return notice("room-no-board");
  if (!isShared(room)) return matchChart.whyRefused(board.match, move);
  if (move.type === "round.conceded") return notice("room-no-giving-up");
  return refuseOutOfTurn(room, seat) ?? matchChart.whyRefused(board.match, move);
}
