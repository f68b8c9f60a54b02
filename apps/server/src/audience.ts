import {
  HOST,
  type Key,
  keyFor,
  type Notice,
  notice,
  progressAt,
  type Room,
  type RoomEvent,
  type RoundView,
  roundAt,
  seatViewOf,
  seatWith,
  stageOf,
} from "@hangman/engine";
import type { ClientMessages, ServerMessages, Update } from "@hangman/rooms";
import type { Socket } from "socket.io";
import { clock } from "./clock.ts";
import { passOf } from "./pass.ts";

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
  const { keys, ...rest } = round;
  const follows = ({ letter, state }: Key): boolean =>
    keyFor(letter, rest.attempts).state === state;
  return keys.every(follows) ? rest : round;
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

  hear(event: RoomEvent, before: Room): void {
    const room = this.room();
    if (event.type === "seat.removed")
      this.dismiss(notice("room-removed"), this.socketsAt(event.seat));
    if (event.type === "ask.granted")
      this.dismiss(notice("room-seat-moved"), this.socketsAt(seatWith(room, event.key)));
    const isSameState =
      stageOf(room) === stageOf(before) && room.context.pausedAt === before.context.pausedAt;
    if (isSameState) this.noteNews(event, room);
    else this.mark(this.watchers.keys());
    // A word that is over must be seen before the next one takes its place.
    if (isSameState) this.timer ??= setTimeout(() => this.flush(), GATHERING_MS);
    else this.flush();
  }

  /** Most of what one seat does concerns the host, and few others. */
  private noteNews(event: RoomEvent, { context: { rules, turn } }: Room): void {
    const hosts = this.socketsAt(HOST);
    if (event.type === "move.made" && rules.mode !== "together") {
      this.mark([...this.socketsAt(event.seat), ...hosts], event.seat);
      // A duel's setter watches.
      if (turn !== null) this.mark(this.socketsAt(turn));
    } else if (event.type === "seat.left" || event.type === "seat.returned") {
      this.mark(this.socketsAt(event.seat));
      this.mark(hosts, event.seat);
    } else if (event.type === "seat.asked" || event.type === "ask.refused") this.mark(hosts);
    else this.mark(this.watchers.keys());
  }

  /** They are to hear of one seat's progress, or else of everything. */
  private mark(sockets: Iterable<RoomSocket>, moved?: number): void {
    for (const socket of sockets) {
      const watcher = this.watchers.get(socket) as Watcher;
      if (moved === undefined) watcher.isStale = true;
      else watcher.moved.add(moved);
      this.pending.add(socket);
    }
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
      if (told === before) return {};
      const pass = seat === HOST ? passOf(room) : undefined;
      return { whole: { code: this.code, now: clock.now(), view }, pass };
    }
    if (moved.length === 0) return {};
    // The next whole view may equal the last, and must undo this all the same.
    watcher.told = "";
    return {
      round: moved.includes(seat) ? withoutKeys(roundAt(room, seat).round) : undefined,
      progress: seat === HOST ? moved.flatMap((place) => progressAt(room, place)) : undefined,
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
