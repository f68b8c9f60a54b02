import * as v from "valibot";
import { DuelRules, Seconds } from "../match/events.ts";
import { Move, Setup } from "../round/events.ts";
import { type Infer, Language, Text } from "../schema.ts";

export const MAX_ROOM_PLAYERS = 250;

/** In a `race` everyone has their own board. `together` has one. A `duel` races on players' words. */
export const ROOM_MODES = ["race", "together", "duel"] as const;
export type RoomMode = (typeof ROOM_MODES)[number];

/** In milliseconds since 1970. Time is part of each event, so replay needs no clock. */
const at = v.number();
/** Seats count from 0, which is the host's. */
const seat = v.number();
/** A digest of the token that a seat belongs to. */
const key = Text;

export type RoomOpened = Infer<typeof RoomOpened>;
const RoomOpened = v.object({
  type: v.literal("room.opened"),
  at,
  key,
  /** A host with a name plays too. */
  name: v.optional(Text),
  mode: v.picklist(ROOM_MODES),
  lang: Language,
  title: v.optional(Text),
  deck: v.array(Setup),
  duel: v.optional(DuelRules),
  seconds: v.optional(Seconds),
  survival: v.optional(v.boolean()),
});

/** The facts of a room, and its only record. */
export type RoomEvent = Infer<typeof RoomEvent>;
export const RoomEvent = v.variant("type", [
  v.object({ type: v.literal("move.made"), at, seat, move: Move }),
  v.object({ type: v.literal("seat.taken"), at, key, name: Text }),
  /** `visit` counts the seat's returns, so that news of an old connection's end changes nothing. */
  v.object({ type: v.literal("seat.left"), at, seat, visit: v.number() }),
  v.object({ type: v.literal("seat.returned"), at, seat }),
  v.object({ type: v.literal("seat.removed"), at, seat }),
  v.object({ type: v.literal("door.set"), at, isLocked: v.boolean() }),
  /** The next word is dealt or, in a duel, asked for. */
  v.object({ type: v.literal("word.called"), at }),
  v.object({ type: v.literal("word.set"), at, seat, setup: Setup }),
  /** Whoever had to act did not in time. */
  v.object({ type: v.literal("turn.passed"), at }),
  /** Open boards are lost, unless the host has skipped the word. */
  v.object({ type: v.literal("word.closed"), at, cause: v.picklist(["time", "idle", "skip"]) }),
  v.object({ type: v.literal("match.ended"), at }),
  v.object({ type: v.literal("match.renewed"), at, deck: v.array(Setup) }),
  v.object({ type: v.literal("room.closed"), at }),
  RoomOpened,
]);
