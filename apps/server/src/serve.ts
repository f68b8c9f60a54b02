import type { Server as HttpServer } from "node:http";
import { type MessageId, notice } from "@hangman/engine";
import {
  type ClientMessages,
  MAX_MESSAGE_BYTES,
  Request,
  type ServerMessages,
} from "@hangman/rooms";
import type { LoadBank } from "@hangman/words";
import * as v from "valibot";
import { Admissions, rejectionFor } from "./admissions.ts";
import type { RoomSocket } from "./audience.ts";
import { Bucket, LIMITS } from "./limits.ts";
import { type Place, Rooms } from "./rooms.ts";
import type { RoomStore } from "./stores/store.ts";

const SWEEP_MS = 60_000;

export interface RoomServing {
  readonly store: RoomStore;
  /** Other servers use the store too. */
  readonly isShared: boolean;
  readonly loadBank: LoadBank;
  /** Whoever opens a room must have it. */
  readonly hostKey?: string;
  /** The last address in X-Forwarded-For is a proxy's word, and can be believed. */
  readonly isBehindProxy?: boolean;
}

export interface RoomServer {
  /** Ends the connections, whose players will look for a server again, and the HTTP server. */
  close(): Promise<void>;
}

function addressOf({ handshake: { address, headers } }: RoomSocket, isBehindProxy = false): string {
  const forwarded =
    isBehindProxy && `${headers["x-forwarded-for"] ?? ""}`.split(",").at(-1)?.trim();
  return forwarded || address;
}

function attend(socket: RoomSocket, { room, seat }: Place): void {
  const requests = new Bucket(LIMITS.requests);
  room.seat(socket, seat);
  socket.on("request", (message, reply) => {
    if (typeof reply !== "function") return;
    const refuse = (code: MessageId): void =>
      reply({ feedback: { kind: "refused", ...notice(code) } });
    if (!requests.take()) return refuse("room-too-fast");
    const request = v.safeParse(Request, message);
    if (request.success) room.answer(socket, seat, request.output, reply);
    else refuse("room-bad-message");
  });
}

/** Adds rooms to an HTTP server, under `socket.io/`. */
export async function serveRooms(http: HttpServer, serving: RoomServing): Promise<RoomServer> {
  const { Server } = await import("socket.io");
  const { store, loadBank, isShared, hostKey, isBehindProxy } = serving;
  const rooms = new Rooms(store, loadBank, isShared);
  const admissions = new Admissions(rooms, hostKey);
  const places = new WeakMap<RoomSocket, Place>();
  const io = new Server<ClientMessages, ServerMessages>(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A phone that has gone to sleep is missed within 20 seconds.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
  });
  io.use((socket, next) =>
    admissions.admit(socket.handshake.auth, addressOf(socket, isBehindProxy)).then(
      (place) => next(void places.set(socket, place)),
      (error) => next(Object.assign(new Error("refused"), { data: rejectionFor(error) })),
    ),
  );
  io.on("connection", (socket) => attend(socket, places.get(socket) as Place));

  const sweep = (): void => {
    admissions.tidy();
    store.sweep().catch(() => {});
  };
  const sweeping = setInterval(sweep, SWEEP_MS);
  sweep();
  return {
    async close() {
      clearInterval(sweeping);
      await rooms.close();
      const closing = io.close();
      http.closeAllConnections();
      await closing;
      await store.close();
    },
  };
}
