import {
  arrivalEvent,
  excerpt,
  HOST,
  InputError,
  notice,
  type RoomEvent,
  roundAt,
  seatWith,
  tidyName,
} from "@hangman/engine";
import type { Order, Reply, Request } from "@hangman/rooms";
import { type Feedback, feedbackOn } from "@hangman/session";
import type { LoadBank } from "@hangman/words";
import { Audience, type RoomSocket } from "./audience.ts";
import { isFitForClass } from "./classroom.ts";
import { clock } from "./clock.ts";
import { dealFor } from "./dealing.ts";
import { eventFor } from "./decide.ts";
import { LIMITS } from "./limits.ts";
import { Presence } from "./presence.ts";
import { RoomLog } from "./room-log.ts";
import type { Logs } from "./stores/store.ts";

// A request that has waited this long behind a stalled store is refused, before its sender gives up.
const STALE_REQUEST_MS = 3_000;

/** One room on this server: its log, its sockets and its clock. */
export class LiveRoom {
  readonly log: RoomLog;
  readonly audience: Audience;
  readonly presence: Presence;
  private readonly loadBank: LoadBank;
  private isTicking = false;

  constructor(code: string, store: Logs, loadBank: LoadBank) {
    this.audience = new Audience(code, () => this.log.room);
    this.log = new RoomLog(code, store, this.audience);
    this.presence = new Presence(this.log, this.audience);
    this.loadBank = loadBank;
  }

  get isUnused(): boolean {
    return this.audience.watchers.size === 0 && this.presence.isIdle;
  }

  /** The seat that a key has or gets. Throws an InputError that says why there is none. */
  enter(key: string, typedName: string | undefined, isWaiting: boolean): Promise<number> {
    const { log } = this;
    const name = typedName === undefined ? undefined : tidyName(typedName);
    return log.inTurn(async () => {
      await this.presence.takeUp(seatWith(log.room, key));
      const isDoubtful = !isFitForClass(name ?? "", log.room.context.rules.lang);
      const arrival = { key, name, isDoubtful, isWaiting };
      await log.commit((room) => arrivalEvent(room, arrival, clock.now()));
      const seat = seatWith(log.room, key);
      if (seat >= 0) return this.presence.expect(seat);
      if (name !== undefined) throw new InputError("room-asked", { name });
      throw new InputError("room-no-seat", { code: excerpt(log.code) });
    });
  }

  seat(socket: RoomSocket, seat: number): void {
    const surplus = this.audience.socketsAt(seat).slice(0, 1 - LIMITS.connectionsToASeat);
    this.audience.dismiss(notice("room-seat-elsewhere"), surplus);
    this.audience.add(socket, seat);
    this.presence.arrived(seat);
    socket.on("disconnect", () => {
      this.audience.remove(socket);
      this.presence.dropped(seat);
    });
  }

  answer(socket: RoomSocket, seat: number, request: Request, reply: (reply: Reply) => void): void {
    const receivedAt = clock.now();
    void this.log.inTurn(async () => {
      // The seat may have gone to another device while this request waited.
      if (!this.audience.watchers.has(socket)) return;
      const isStale = clock.now() - receivedAt > STALE_REQUEST_MS;
      const feedback = isStale
        ? this.feedbackFor(null)
        : await this.perform(seat, request).catch((error) => this.feedbackFor(error));
      reply({ ...this.audience.takeUpdate(socket), feedback });
    });
  }

  /** What time alone brings about. A fault is left for the next tick. */
  async tick(): Promise<void> {
    if (this.isTicking || !this.presence.isTakenUp) return;
    this.isTicking = true;
    await this.log.inTurn(() => this.keepTime()).catch((error) => this.feedbackFor(error));
    this.isTicking = false;
  }

  /** A store that fails is the server's fault, and anything else the request's. */
  private feedbackFor(error: unknown): Feedback {
    if (error instanceof InputError) return { kind: "refused", ...error.notice };
    this.presence.noteOutage();
    return { kind: "failed", ...notice("room-not-saved") };
  }

  private async keepTime(): Promise<void> {
    await this.presence.makeUpForOutage();
    await this.presence.record();
    await this.log.settleDue();
  }

  private async renew(order: Order | undefined): Promise<null> {
    const { log } = this;
    const wanted = order ?? log.order;
    if (!wanted || !log.room.can({ type: "match.renewed", at: 0 }))
      throw new InputError("room-end-first");
    const rules = await dealFor(wanted, this.loadBank);
    await log.commit(
      (): RoomEvent => ({ type: "match.renewed", at: clock.now(), ...rules }),
      order,
    );
    return null;
  }

  private async perform(seat: number, request: Request): Promise<Feedback | null> {
    const { log } = this;
    await this.presence.makeUpForOutage();
    await log.settleDue();
    if (request.command.type === "again" && seat === HOST) return this.renew(request.order);
    const event = await log.commit((room) => eventFor(room, seat, request, clock.now()));
    if (event?.type !== "move.made") return null;
    const { round } = roundAt(log.room, seat);
    // A right answer is left out of the board while others still play.
    if (round?.outcome === "won" && event.move.type === "answer.tried")
      return { kind: "hit", code: "answer-right" };
    return round && feedbackOn(event.move, round);
  }
}
