import { createHash, randomInt } from "node:crypto";
import {
  HOST,
  InputError,
  type MessageId,
  notice,
  type RoomEvent,
  seatWith,
  tidyName,
} from "@hangman/engine";
import { CODE_LENGTH, CODE_LETTERS, type Order } from "@hangman/rooms";
import type { LoadBank } from "@hangman/words";
import { clock } from "./clock.ts";
import { dealFor } from "./dealing.ts";
import { LIMITS } from "./limits.ts";
import { LiveRoom } from "./live-room.ts";
import type { Logs } from "./stores/store.ts";

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
export const TICK_MS = 100;
/** News from another server may have been missed while Redis was away, or that server may be gone. */
const TICKS_BETWEEN_CATCH_UPS = 20;
const UNUSED_MS = 60_000;

export interface Place {
  readonly room: LiveRoom;
  readonly seat: number;
}

interface Held {
  readonly room: LiveRoom;
  readonly unwatch: () => void;
  usedAt: number;
  /** A reading that has yet to begin, which all who want one share. */
  reading?: Promise<void>;
}

/** Only this is stored, so that a log cannot be used to take a seat. */
export const digestOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("base64url");

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");

const isOpen = ({ log }: LiveRoom): boolean =>
  !log.room.matches("unopened") && !log.room.matches("closed") && log.expiresAt > clock.now();

/** The rooms that this server has sockets or clocks for. Any other is loaded from the store. */
export class Rooms {
  private readonly held = new Map<string, Held>();
  private readonly loading = new Map<string, Promise<LiveRoom | null>>();
  private readonly store: Logs;
  private readonly loadBank: LoadBank;
  private readonly isShared: boolean;
  private readonly timer: NodeJS.Timeout;
  private ticks = 0;

  constructor(store: Logs, loadBank: LoadBank, isShared: boolean) {
    this.store = store;
    this.loadBank = loadBank;
    this.isShared = isShared;
    this.timer = setInterval(() => this.tick(), TICK_MS);
  }

  async open(order: Order, token: string, typedName?: string): Promise<Place> {
    const name = typedName === undefined ? undefined : tidyName(typedName);
    const rules = await dealFor(order, this.loadBank);
    await this.makeSpace();
    const opened: RoomEvent = {
      type: "room.opened",
      at: clock.now(),
      key: digestOf(token),
      name,
      ...rules,
    };
    for (;;) {
      const room = new LiveRoom(newCode(), this.store, this.loadBank);
      // Where the code is taken, the log turns out to be another room's.
      const event = await room.log.commit(
        (state) => (state.matches("unopened") ? opened : null),
        order,
      );
      if (event) return { room: this.hold(room), seat: room.presence.expect(HOST) };
    }
  }

  /** Null if no room has the code. */
  async find(code: string): Promise<LiveRoom | null> {
    if (!CODE.test(code)) return null;
    const held = this.held.get(code);
    if (held) held.usedAt = clock.now();
    if (held && this.isShared) await this.catchUp(held);
    const room = held ? this.held.get(code)?.room : await this.loadOnce(code);
    return room && isOpen(room) ? room : null;
  }

  /** The seat that a token has, or -1. */
  seatOf({ log }: LiveRoom, token: string): number {
    return seatWith(log.room, digestOf(token));
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([...this.held.values()].map(({ room }) => room.log.inTurn(async () => {})));
  }

  /** After a restart, a whole room asks at once. */
  private loadOnce(code: string): Promise<LiveRoom | null> {
    const loading =
      this.loading.get(code) ?? this.load(code).finally(() => this.loading.delete(code));
    this.loading.set(code, loading);
    return loading;
  }

  private async load(code: string): Promise<LiveRoom | null> {
    const room = new LiveRoom(code, this.store, this.loadBank);
    await room.log.catchUp();
    if (!isOpen(room)) return null;
    room.presence.noteLoaded(this.isShared);
    return this.hold(room);
  }

  /** On a full server, the oldest room that is closed, or that nobody has joined or is in, gives way. */
  private async makeSpace(): Promise<void> {
    const codes = await this.store.sweep();
    if (codes.length < LIMITS.rooms) return;
    for (const code of codes) {
      const room = await this.find(code).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
      if (room && (room.log.room.context.seats.length > 1 || room.audience.watchers.size > 0))
        continue;
      this.drop(code, "room-gone");
      return this.store.remove(code);
    }
    throw new InputError("room-server-full");
  }

  private hold(room: LiveRoom): LiveRoom {
    const { code } = room.log;
    const unwatch = this.store.watch(code, {
      mayHaveChanged: () => this.catchUp(held).catch(() => {}),
      announced: (seats) => room.presence.vouchedFor(seats),
    });
    const held: Held = { room, unwatch, usedAt: clock.now() };
    this.held.set(code, held);
    return room;
  }

  private drop(code: string, reason: MessageId): void {
    const held = this.held.get(code);
    held?.room.audience.dismiss(notice(reason));
    held?.unwatch();
    this.held.delete(code);
  }

  private catchUp(held: Held): Promise<void> {
    const { log } = held.room;
    held.reading ??= log.inTurn(async () => {
      held.reading = undefined;
      await log.catchUp().catch((error) => {
        if (!(error instanceof InputError)) throw error;
        this.drop(log.code, error.notice.code);
      });
    });
    return held.reading;
  }

  private tick(): void {
    this.ticks += 1;
    const catchesUp = this.isShared && this.ticks % TICKS_BETWEEN_CATCH_UPS === 0;
    for (const [code, held] of this.held) {
      const { room } = held;
      if (!room.isUnused) held.usedAt = clock.now();
      if (room.log.expiresAt <= clock.now() || clock.now() - held.usedAt >= UNUSED_MS) {
        this.drop(code, "room-expired");
        continue;
      }
      if (catchesUp) {
        this.catchUp(held).catch(() => {});
        this.store.announce(code, room.presence.callRoll());
      }
      void room.tick();
    }
  }
}
