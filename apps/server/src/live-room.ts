import { InputError, nextDue, notice, type RoomEvent, roundAt } from "@hangman/engine";
import type { Reply, Request } from "@hangman/rooms";
import { type Feedback, feedbackOn } from "@hangman/session";
import type { LoadBank } from "@hangman/words";
import { Audience, type RoomSocket } from "./audience.ts";
import { clock } from "./clock.ts";
import { dealFor } from "./dealing.ts";
import { eventFor } from "./decide.ts";
import { LIMITS } from "./limits.ts";
import { RoomLog } from "./room-log.ts";
import type { Logs } from "./stores/store.ts";

// A request that has waited this long behind a stalled store is refused, before its sender gives up.
const STALE_REQUEST_MS = 3_000;

/** A store that fails is the server's fault, and anything else the request's. */
function feedbackFor(error: unknown): Feedback {
  if (error instanceof InputError) return { kind: "refused", ...error.notice };
  return { kind: "failed", ...notice("room-not-saved") };
}

/** One room on this server: its log, its sockets and its clock. */
export class LiveRoom {
  readonly log: RoomLog;
  readonly audience: Audience;
  /** Seats whose last socket here has closed: when, and in which of their visits. */
  private readonly silent = new Map<number, { readonly at: number; readonly visit: number }>();
  /** Each seat's latest visit to this server. It may have gone on to another since. */
  private readonly visits = new Map<number, number>();
  private readonly loadBank: LoadBank;
  private isTicking = false;

  constructor(code: string, store: Logs, loadBank: LoadBank) {
    this.audience = new Audience(code, () => this.log.room);
    this.log = new RoomLog(code, store, this.audience);
    this.loadBank = loadBank;
  }

  get isUnused(): boolean {
    return this.audience.watchers.size === 0 && this.silent.size === 0 && !nextDue(this.log.room);
  }

  /** After a restart nobody is connected, and those who do not come back must not be waited for. */
  expectEveryoneBack(): void {
    for (const seat of this.log.room.context.seats.keys()) this.expect(seat);
  }

  /** A seat is silent until its socket arrives, which one that hangs up meanwhile never does. */
  expect(seat: number): void {
    this.visits.set(seat, this.log.room.context.seats[seat]?.visit ?? 0);
    this.noteSilence(seat);
  }

  private noteSilence(seat: number): void {
    if (this.audience.socketsAt(seat).length > 0) return;
    this.silent.set(seat, { at: clock.now(), visit: this.visits.get(seat) ?? 0 });
  }

  seat(socket: RoomSocket, seat: number): void {
    this.silent.delete(seat);
    const surplus = this.audience.socketsAt(seat).slice(0, 1 - LIMITS.connectionsToASeat);
    this.audience.dismiss(notice("room-seat-elsewhere"), surplus);
    this.audience.add(socket, seat);
    socket.on("disconnect", () => {
      this.audience.remove(socket);
      this.noteSilence(seat);
    });
  }

  answer(socket: RoomSocket, seat: number, request: Request, reply: (reply: Reply) => void): void {
    const receivedAt = clock.now();
    void this.log.inTurn(async () => {
      const isStale = clock.now() - receivedAt > STALE_REQUEST_MS;
      const feedback = isStale
        ? feedbackFor(null)
        : await this.perform(seat, request).catch(feedbackFor);
      reply({ ...this.audience.takeUpdate(socket), feedback });
    });
  }

  /** What time alone brings about. A fault is left for the next tick. */
  async tick(): Promise<void> {
    if (this.isTicking) return;
    this.isTicking = true;
    await this.log.inTurn(() => this.keepTime()).catch(() => {});
    this.isTicking = false;
  }

  private async keepTime(): Promise<void> {
    for (const [seat, { at, visit }] of this.silent) {
      if (clock.now() - at < LIMITS.graceMs) continue;
      const left: RoomEvent = { type: "seat.left", seat, visit, at: clock.now() };
      await this.log.commit((room) => (room.can(left) ? left : null));
      this.silent.delete(seat);
    }
    await this.log.settleDue();
  }

  private async perform(seat: number, request: Request): Promise<Feedback | null> {
    const { log } = this;
    await log.settleDue();
    if (log.room.context.seats[seat]?.isAway) {
      await log.commit(() => ({ type: "seat.returned", seat, at: clock.now() }));
      this.expect(seat);
    }
    if (
      request.command.type === "again" &&
      seat === 0 &&
      log.order &&
      log.room.matches("finished")
    ) {
      const { deck } = await dealFor(log.order, this.loadBank);
      await log.commit(() => ({ type: "match.renewed", deck, at: clock.now() }));
      return null;
    }
    const event = await log.commit((room) => eventFor(room, seat, request, clock.now()));
    if (event?.type !== "move.made") return null;
    const { round } = roundAt(log.room, seat);
    // A right answer is left out of the board while others still play.
    if (round?.outcome === "won" && event.move.type === "answer.tried")
      return { kind: "hit", code: "answer-right" };
    return round && feedbackOn(event.move, round);
  }
}
