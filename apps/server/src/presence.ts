import { nextDue, type Room, type RoomEvent } from "@hangman/engine";
import type { Audience } from "./audience.ts";
import { clock } from "./clock.ts";
import type { RoomLog } from "./room-log.ts";

/** So long without a look at the clock, and the server was asleep, stopped or stuck. */
const OUTAGE_MS = 3_000;
/** A socket follows its greeting at once, unless it has hung up meanwhile. */
const ARRIVAL_MS = 2_000;
/** Servers that share a room name their seats every two seconds. One that misses three turns is gone. */
const UNVOUCHED_MS = 7_000;

const connectedIn = ({ context }: Room): number[] =>
  context.seats.flatMap(({ awaySince, isRemoved }, place) =>
    awaySince === null && !isRemoved ? [place] : [],
  );

/** Tells a room's log who is connected, and when the server itself was away. Its calls take turns with the log's. */
export class Presence {
  /** Seats with no socket here that the log may still take for connected, and when to tell it. */
  private readonly silent = new Map<number, number>();
  /** Undefined in a room that was opened here, or that somebody has entered since it was loaded. */
  private loaded: { readonly isShared: boolean } | undefined;
  /** By the machine's own clock, which no test holds still. */
  private lookedAt = Date.now();
  private failedAt: number | null = null;
  private readonly log: RoomLog;
  private readonly audience: Audience;

  constructor(log: RoomLog, audience: Audience) {
    this.log = log;
    this.audience = audience;
  }

  get isTakenUp(): boolean {
    return this.loaded === undefined;
  }

  get isIdle(): boolean {
    return !this.isTakenUp || (this.silent.size === 0 && !nextDue(this.log.room));
  }

  noteLoaded(isShared: boolean): void {
    this.loaded = { isShared };
  }

  /**
   * The server that had a loaded room may have stopped without a word. Where others share the store,
   * that shows in a seat which comes back though it never left, or in time that nobody has kept.
   */
  async takeUp(comer: number): Promise<void> {
    if (!this.loaded) return;
    const { isShared } = this.loaded;
    await this.log.commit((room): RoomEvent | null => {
      const at = clock.now();
      const seats = connectedIn(room);
      const isUnkept = (nextDue(room)?.at ?? at) < at - OUTAGE_MS;
      const hasStopped = isShared ? seats.includes(comer) || isUnkept : seats.length > 0;
      return hasStopped ? { type: "server.recovered", at, since: 0, seats } : null;
    });
    [this.loaded, this.lookedAt] = [undefined, Date.now()];
  }

  expect(seat: number): number {
    this.missAfter(ARRIVAL_MS, seat);
    return seat;
  }

  /** The seats that are connected here. Another server must vouch for each of the others. */
  callRoll(): number[] {
    const seats = connectedIn(this.log.room);
    this.vouchedFor(seats.filter((seat) => !this.silent.has(seat)));
    return seats.filter((seat) => !this.silent.has(seat));
  }

  vouchedFor(seats: readonly number[]): void {
    for (const seat of seats) this.missAfter(UNVOUCHED_MS, seat);
  }

  arrived(seat: number): void {
    this.silent.delete(seat);
  }

  dropped(seat: number): void {
    this.missAfter(0, seat);
  }

  /** Another server may have said that a seat has left, whose player has come here. */
  async record(): Promise<void> {
    for (const [seat, due] of this.silent) {
      if (due > clock.now()) continue;
      await this.tell({ type: "seat.left", seat, at: clock.now() });
      if (this.silent.get(seat) === due) this.silent.delete(seat);
    }
    for (const { seat } of this.audience.watchers.values()) {
      if (this.log.room.context.seats[seat]?.awaySince !== null)
        await this.tell({ type: "seat.returned", seat, at: clock.now() });
    }
  }

  noteOutage(): void {
    this.failedAt ??= clock.now();
  }

  /** Time in which the server could not take a guess is given back. */
  async makeUpForOutage(): Promise<void> {
    const [gap, at] = [Date.now() - this.lookedAt, clock.now()];
    const since = Math.min(this.failedAt ?? at, gap > OUTAGE_MS ? at - gap : at);
    if (since < at && this.log.room.context.dueAt !== null)
      await this.tell({ type: "server.recovered", at, since, seats: [] });
    [this.failedAt, this.lookedAt] = [null, Date.now()];
  }

  private missAfter(ms: number, seat: number): void {
    if (this.audience.socketsAt(seat).length === 0) this.silent.set(seat, clock.now() + ms);
  }

  private async tell(event: RoomEvent): Promise<void> {
    await this.log.commit((room) => (room.can(event) ? event : null));
  }
}
