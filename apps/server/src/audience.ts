import {
  type Notice,
  notice,
  progressAt,
  type Room,
  type RoomEvent,
  type RoundView,
  roundAt,
  seatViewOf,
} from "@hangman/engine";
import type { ClientMessages, ServerMessages, Update } from "@hangman/rooms";
import type { Socket } from "socket.io";
import { clock } from "./clock.ts";

export type RoomSocket = Socket<ClientMessages, ServerMessages>;

/** News for everyone waits this long, so that a class which joins at once is told once. */
const GATHERING_MS = 40;

interface Watcher {
  readonly seat: number;
  /** The last whole view that it was sent. */
  told: string;
  /** What it has yet to hear of. */
  isStale: boolean;
  readonly moved: Set<number>;
}

function withoutKeys(round: RoundView | null): Update["round"] {
  if (!round) return undefined;
  const { keys: _, ...rest } = round;
  return rest;
}

/** The sockets of one room on this server, and what each has yet to be told. */
export class Audience {
  readonly watchers = new Map<RoomSocket, Watcher>();
  private readonly pending = new Set<RoomSocket>();
  private readonly bySeat = new Map<number, Set<RoomSocket>>();
  private timer: NodeJS.Timeout | undefined;
  private readonly code: string;
  private readonly room: () => Room;

  constructor(code: string, room: () => Room) {
    this.code = code;
    this.room = room;
  }

  socketsAt(seat: number): RoomSocket[] {
    return [...(this.bySeat.get(seat) ?? [])];
  }

  add(socket: RoomSocket, seat: number): void {
    this.watchers.set(socket, { seat, told: "", isStale: true, moved: new Set() });
    this.bySeat.set(seat, (this.bySeat.get(seat) ?? new Set()).add(socket));
    socket.emit("update", this.takeUpdate(socket));
  }

  remove(socket: RoomSocket): void {
    this.bySeat.get(this.watchers.get(socket)?.seat ?? -1)?.delete(socket);
    this.watchers.delete(socket);
  }

  /** A guess on a board of one's own concerns its player and the host, and nobody else. */
  hear(event: RoomEvent, before: Room): void {
    if (event.type === "seat.removed")
      this.dismiss(notice("room-removed"), this.socketsAt(event.seat));
    const room = this.room();
    const isPrivate =
      event.type === "move.made" &&
      room.value === before.value &&
      room.context.rules.mode !== "together";
    const sockets = isPrivate
      ? [...this.socketsAt(event.seat), ...this.socketsAt(0)]
      : this.watchers.keys();
    for (const socket of sockets) {
      const watcher = this.watchers.get(socket) as Watcher;
      if (isPrivate) watcher.moved.add(event.seat);
      else watcher.isStale = true;
      this.pending.add(socket);
    }
    // A word that is over must be seen before the next one takes its place.
    if (room.value !== before.value) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), GATHERING_MS);
  }

  rewound(before: Room): void {
    const { seats } = this.room().context;
    for (const [socket, watcher] of this.watchers) {
      watcher.isStale = true;
      this.pending.add(socket);
      if (seats[watcher.seat]?.key === before.context.seats[watcher.seat]?.key) continue;
      // The seat may be somebody else's by now. A new connection greets the room again.
      this.remove(socket);
      socket.conn.close();
    }
    this.flush();
  }

  /** What a socket has yet to hear. It then counts as told. */
  takeUpdate(socket: RoomSocket): Update {
    const watcher = this.watchers.get(socket);
    if (!watcher) return {};
    const { seat, isStale } = watcher;
    const [room, moved] = [this.room(), [...watcher.moved]];
    this.pending.delete(socket);
    watcher.moved.clear();
    watcher.isStale = false;
    if (isStale) {
      const view = seatViewOf(room, seat);
      const [told, before] = [JSON.stringify(view), watcher.told];
      watcher.told = told;
      return told === before ? {} : { whole: { code: this.code, now: clock.now(), view } };
    }
    if (moved.length === 0) return {};
    return {
      round: moved.includes(seat) ? withoutKeys(roundAt(room, seat).round) : undefined,
      progress: seat === 0 ? moved.flatMap((place) => progressAt(room, place)) : undefined,
    };
  }

  dismiss(reason: Notice, sockets = [...this.watchers.keys()]): void {
    for (const socket of sockets) {
      this.remove(socket);
      socket.emit("farewell", reason);
      socket.disconnect(true);
    }
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const socket of this.pending) {
      const update = this.takeUpdate(socket);
      if (update.whole || update.round || update.progress) socket.emit("update", update);
    }
    this.pending.clear();
    if (this.room().value === "closed") this.dismiss(notice("room-closed"));
  }
}
