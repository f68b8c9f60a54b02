import { InputError, nextDue, type Room, RoomEvent, roomChart } from "@hangman/engine";
import { commit } from "@hangman/journal";
import { Order } from "@hangman/rooms";
import * as v from "valibot";
import { clock } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import type { RoomStore } from "./stores/store.ts";

const FORMAT_VERSION = 1;
/** The first record keeps the host's order, from which "play again" deals. */
const RoomRecord = v.object({
  v: v.literal(FORMAT_VERSION),
  event: RoomEvent,
  order: v.optional(Order),
});

export type Listener = (event: RoomEvent, before: Room) => void;

/** A room as far as its log is known here. Append, then show: `onEvent` hears only of saved events. */
export class RoomLog {
  room: Room = roomChart.initial();
  order: Order | undefined;
  readonly code: string;
  private length = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly store: RoomStore;
  private readonly onEvent: Listener;

  constructor(code: string, store: RoomStore, onEvent: Listener) {
    this.code = code;
    this.store = store;
    this.onEvent = onEvent;
  }

  get expiresAt(): number {
    return this.room.context.since + LIMITS.lifeMs;
  }

  /** Work on one room takes turns, so that each step sees the one before it. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Takes in what other servers have added. False if there was nothing. */
  async catchUp(): Promise<boolean> {
    const stored = await this.store.read(this.code, this.length);
    for (const value of stored) {
      const record = v.safeParse(RoomRecord, value);
      const next = record.success && roomChart.step(this.room, record.output.event);
      if (!record.success || !next) throw new InputError("room-damaged");
      this.order ??= record.output.order;
      this.advance(record.output.event, next);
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
        const records = [{ v: FORMAT_VERSION, seq: this.length, event, order }];
        return { records, expiresAt: next.context.since + LIMITS.lifeMs, event, next };
      },
      catchUp: async () => {
        if (!(await this.catchUp())) throw new InputError("room-gone");
      },
    });
    if (!saved) return null;
    this.order ??= order;
    this.advance(saved.event, saved.next);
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

  private advance(event: RoomEvent, next: Room): void {
    const before = this.room;
    this.room = next;
    this.length += 1;
    this.onEvent(event, before);
  }
}
