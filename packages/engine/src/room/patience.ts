import type { RoomEvent } from "./events.ts";
import type { Room } from "./machine.ts";
import { isOpen, isPlayer, isShared, type RoomProgress } from "./seats.ts";

/** How long a room waits, in seconds, so that nobody waits for ever for someone who has gone. */
const ROOM_PATIENCE = {
  /** For a guess on a shared board. */
  turn: 30,
  /** For a duel's word, and for any move in a race that somebody has finished. */
  player: 90,
  /** Between words, for a host who is away, and for one who seems to be there. */
  absentHost: 10,
  host: 600,
} as const;

export function wordDeadline({ rules, word }: RoomProgress): number | null {
  return word && rules.seconds ? word.at + rules.seconds * 1000 : null;
}

/** Only while there is somebody else to take it. */
function passing(room: RoomProgress, seconds: number): RoomEvent | null {
  const holder = room.seats[room.turn ?? -1];
  if (!room.seats.some((seat) => seat !== holder && isPlayer(seat) && !seat.isAway)) return null;
  const isThere = holder && isPlayer(holder) && !holder.isAway;
  return { type: "turn.passed", at: room.since + (isThere ? seconds * 1000 : 0) };
}

function dueInPlay(room: RoomProgress): RoomEvent | null {
  const deadline = wordDeadline(room);
  const timeUp =
    deadline === null ? null : ({ type: "word.closed", cause: "time", at: deadline } as const);
  if (isShared(room)) {
    const pass = passing(room, ROOM_PATIENCE.turn);
    return pass && (!timeUp || pass.at < timeUp.at) ? pass : timeUp;
  }
  const isAnyoneWaiting = room.seats.some(
    ({ board }, place) => (board.before !== null && !isOpen(board)) || place === room.turn,
  );
  const at = room.since + ROOM_PATIENCE.player * 1000;
  return timeUp ?? (isAnyoneWaiting ? { type: "word.closed", cause: "idle", at } : null);
}

/** What will happen by itself, and when, unless somebody acts first. It follows from the log alone. */
export function nextDue({ value, context: room }: Room): RoomEvent | null {
  if (value === "playing") return dueInPlay(room);
  if (value === "setting") return passing(room, ROOM_PATIENCE.player);
  const isAnyoneThere = room.seats.some((seat) => isPlayer(seat) && !seat.isAway);
  if (value !== "between" || !isAnyoneThere) return null;
  const seconds = room.seats[0]?.isAway ? ROOM_PATIENCE.absentHost : ROOM_PATIENCE.host;
  const hasEnough = room.seats.filter(isPlayer).length >= (room.rules.duel ? 2 : 1);
  return { type: hasEnough ? "word.called" : "match.ended", at: room.since + seconds * 1000 };
}
