import { HOST, type RoomEvent } from "./events.ts";
import type { Room } from "./machine.ts";
import { isAway, isPlayer, type RoomProgress } from "./seats.ts";

/** A reload neither pauses the room nor costs a turn. */
const HOST_RELOAD_MS = 2_000;
const PLAYER_RELOAD_MS = 5_000;

/** When the turn of somebody who cannot take it passes to somebody who can. */
function turnPassesAt({ seats, turn, activeAt }: RoomProgress, isShared: boolean): number | null {
  const holder = seats[turn ?? -1];
  if (holder?.isRemoved) return seats.some(isPlayer) ? activeAt : null;
  if (!holder || holder.awaySince === null || !isShared) return null;
  const isAnyoneThere = seats.some((seat) => isPlayer(seat) && !isAway(seat));
  return isAnyoneThere ? Math.max(holder.awaySince, activeAt) + PLAYER_RELOAD_MS : null;
}

/** What will happen by itself, and when, unless somebody acts first. It follows from the log alone. */
export function nextDue(room: Room): RoomEvent | null {
  if (!room.hasTag("running")) return null;
  const { dueAt, seats } = room.context;
  const hostLeftAt = seats[HOST]?.awaySince ?? null;
  if (hostLeftAt !== null) return { type: "host.missed", at: hostLeftAt + HOST_RELOAD_MS };
  const passesAt = room.hasTag("turns") ? turnPassesAt(room.context, room.hasTag("playing")) : null;
  if (passesAt !== null && passesAt < (dueAt ?? Infinity))
    return { type: "turn.passed", at: passesAt };
  if (dueAt === null) return null;
  if (room.hasTag("playing")) return { type: "word.closed", cause: "time", at: dueAt };
  const call = { type: "word.called", at: dueAt } as const;
  return room.can(call) ? call : null;
}
