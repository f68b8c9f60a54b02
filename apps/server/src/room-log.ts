import { InputError, nextDue, type Room, RoomEvent, roomChart } from "@hangman/engine";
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
    const lines = await this.store.read(this.code, this.length);
    for (const line of lines) {
      const record = v.safeParse(RoomRecord, JSON.parse(line));
      const next = record.success && roomChart.step(this.room, record.output.event);
      if (!record.success || !next) throw new InputError("room-damaged");
      this.order ??= record.output.order;
      this.advance(record.output.event, next);
    }
    return lines.length > 0;
  }

  /** Saves the event that `decide` gives, deciding again whenever another server was first. */
  async commit(decide: (room: Room) => RoomEvent | null, order?: Order): Promise<RoomEvent | null> {
    for (;;) {
      const event = decide(this.room);
      if (!event) return null;
      const next = roomChart.step(this.room, event);
      if (!next) throw new InputError(roomChart.whyRefused(this.room, event) ?? "not-now");
      if (this.length >= LIMITS.eventsInARoom) throw new InputError("room-worn-out");
      const line = JSON.stringify({ v: FORMAT_VERSION, event, order });
      if (
        await this.store.append(this.code, this.length, line, next.context.since + LIMITS.lifeMs)
      ) {
        this.order ??= order;
        this.advance(event, next);
        return event;
      }
      if (!(await this.catchUp())) throw new InputError("room-gone");
    }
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
