import {
  InputError,
  nextDue,
  type Room,
  RoomEvent,
  roomChart,
  stepVersion1,
} from "@hangman/engine";
import { commit } from "@hangman/journal";
import { Order } from "@hangman/rooms";
import * as v from "valibot";
import { clock } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import type { Logs } from "./stores/store.ts";

const FORMAT_VERSION = 2;
/** A record that deals a match may keep the host's order. "Play again" deals from the latest. */
const RoomRecord = v.object({
  v: v.picklist([1, FORMAT_VERSION]),
  /** When it was written. It tells this record from another in the same place. */
  at: v.optional(v.string()),
  event: RoomEvent,
  order: v.optional(Order),
});

export interface Listener {
  hear(event: RoomEvent, before: Room): void;
  /** The store has lost what was known here, and the room is now as the store has it. */
  rewound(before: Room): void;
}

const DEAF: Listener = { hear() {}, rewound() {} };

const expiryOf = (room: Room): number =>
  room.matches("closed")
    ? clock.now() + LIMITS.closedLifeMs
    : room.context.activeAt + LIMITS.lifeMs;

/** A room as far as its log is known here. Append, then show: the listener hears only of saved events. */
export class RoomLog {
  room: Room = roomChart.initial();
  order: Order | undefined;
  readonly code: string;
  private length = 0;
  private lastAt: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly store: Logs;
  private readonly listener: Listener;

  constructor(code: string, store: Logs, listener: Listener) {
    this.code = code;
    this.store = store;
    this.listener = listener;
  }

  get expiresAt(): number {
    return expiryOf(this.room);
  }

  /** Work on one room takes turns, so that each step sees the one before it. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Takes in what the store has and this server has not. False if there was nothing. */
  async catchUp(): Promise<boolean> {
    const stored = await this.store.read(this.code, Math.max(0, this.length - 1));
    if (this.length > 0) {
      const last = stored.shift();
      if (!last || Object(last).at !== this.lastAt) return this.rewind();
    }
    for (const value of stored) {
      const record = v.safeParse(RoomRecord, value);
      const step = record.success && record.output.v === 1 ? stepVersion1 : roomChart.step;
      const next = record.success && step(this.room, record.output.event);
      if (!record.success || !next) throw new InputError("room-damaged");
      this.order = record.output.order ?? this.order;
      this.advance(record.output.event, next, record.output.at);
    }
    return stored.length > 0;
  }

  /** Saves the event that `decide` gives, deciding again whenever another server was first. */
  async commit(decide: (room: Room) => RoomEvent | null, order?: Order): Promise<RoomEvent | null> {
    const saved = await commit(this.store, this.code, {
      decide: () => {
        const event = decide(this.room);
        if (!event) return null;
        const next = roomChart.step(this.room, event);
        if (!next) throw new InputError(roomChart.whyRefused(this.room, event) ?? "not-now");
        if (this.length >= LIMITS.eventsInARoom) throw new InputError("room-worn-out");
        const at = new Date(clock.now()).toISOString();
        const records = [{ v: FORMAT_VERSION, seq: this.length, at, event, order }];
        return { records, lastAt: this.lastAt, expiresAt: expiryOf(next), at, event, next };
      },
      catchUp: async () => {
        if (!(await this.catchUp())) throw new InputError("room-gone");
      },
    });
    if (!saved) return null;
    this.order = order ?? this.order;
    this.advance(saved.event, saved.next, saved.at);
    return saved.event;
  }

  /** Saves whatever has come due by itself, such as the end of a word's time. */
  async settleDue(): Promise<void> {
    const overdue = (room: Room): RoomEvent | null => {
      const due = nextDue(room);
      return due && due.at <= clock.now() ? { ...due, at: clock.now() } : null;
    };
    while (await this.commit(overdue));
  }

  private advance(event: RoomEvent, next: Room, at: string | undefined): void {
    const before = this.room;
    [this.room, this.lastAt] = [next, at];
    this.length += 1;
    this.listener.hear(event, before);
  }

  /** Redis may come back from an older snapshot, or as a replica that was behind. */
  private async rewind(): Promise<boolean> {
    const [before, truth] = [this.room, new RoomLog(this.code, this.store, DEAF)];
    await truth.catchUp();
    if (truth.length === 0) throw new InputError("room-gone");
    [this.room, this.length, this.lastAt] = [truth.room, truth.length, truth.lastAt];
    this.order = truth.order;
    this.listener.rewound(before);
    return true;
  }
}
