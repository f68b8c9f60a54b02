import * as v from "valibot";
import { DuelRules, Seconds } from "../match/events.ts";
import { Move, Setup } from "../round/events.ts";
import { type Infer, Language, Text } from "../schema.ts";

export const MAX_ROOM_PLAYERS = 250;
/** Seats count from 0, which is the host's. */
export const HOST = 0;

/** In a `race` everyone has their own board. `together` has one. A `duel` races on players' words. */
export const ROOM_MODES = ["race", "together", "duel"] as const;
export type RoomMode = (typeof ROOM_MODES)[number];

/** In milliseconds since 1970. Time is part of each event, so replay needs no clock. */
const at = v.number();
const seat = v.number();
/** A digest of the token that a seat belongs to. */
const key = Text;

/** What one match of a room is played by. */
export type RoomRules = Infer<typeof RoomRules>;
const RoomRules = v.object({
  mode: v.picklist(ROOM_MODES),
  lang: Language,
  title: v.optional(Text),
  deck: v.array(Setup),
  duel: v.optional(DuelRules),
  seconds: v.optional(Seconds),
  survival: v.optional(v.boolean()),
  /** The seconds after which the next word comes by itself. */
  advance: v.optional(Seconds),
});

export type RoomOpened = Infer<typeof RoomOpened>;
const RoomOpened = v.object({
  type: v.literal("room.opened"),
  at,
  key,
  /** A host with a name plays too. */
  name: v.optional(Text),
  ...RoomRules.entries,
});

/** The facts of a room, and its only record. */
export type RoomEvent = Infer<typeof RoomEvent>;
export const RoomEvent = v.variant("type", [
  v.object({ type: v.literal("move.made"), at, seat, move: Move }),
  v.object({ type: v.literal("seat.taken"), at, key, name: Text }),
  /** Somebody wants the seat of that name or, if there is none, a new one under a doubtful name. */
  v.object({ type: v.literal("seat.asked"), at, key, name: Text }),
  v.object({ type: v.literal("ask.granted"), at, key }),
  v.object({ type: v.literal("ask.refused"), at, key }),
  /** The seat's last connection has ended. */
  v.object({ type: v.literal("seat.left"), at, seat }),
  v.object({ type: v.literal("seat.returned"), at, seat }),
  v.object({ type: v.literal("seat.removed"), at, seat }),
  v.object({ type: v.literal("door.set"), at, isLocked: v.boolean() }),
  /** The next word is dealt or, in a duel, asked for. */
  v.object({ type: v.literal("word.called"), at }),
  v.object({ type: v.literal("word.set"), at, seat, setup: Setup }),
  /** The host's device could not say the word in play. */
  v.object({ type: v.literal("voice.failed"), at }),
  v.object({ type: v.literal("turn.passed"), at }),
  /** Open boards are lost when time is up, and otherwise unfinished. Only version 1 has `idle`. */
  v.object({ type: v.literal("word.closed"), at, cause: v.picklist(["time", "skip", "idle"]) }),
  v.object({ type: v.literal("room.paused"), at }),
  v.object({ type: v.literal("room.resumed"), at }),
  v.object({ type: v.literal("host.missed"), at }),
  /** Nobody could play `since` then, and these `seats` have lost their connections meanwhile. */
  v.object({ type: v.literal("server.recovered"), at, since: at, seats: v.array(seat) }),
  v.object({ type: v.literal("match.ended"), at }),
  /** Without a mode, only the deck is new. */
  v.object({ type: v.literal("match.renewed"), at, ...v.partial(RoomRules).entries }),
  v.object({ type: v.literal("room.closed"), at }),
  RoomOpened,
]);
