import type { Server as HttpServer } from "node:http";
import { type MessageId, notice } from "@hangman/engine";
import {
  type ClientMessages,
  MAX_MESSAGE_BYTES,
  Request,
  type ServerMessages,
} from "@hangman/rooms";
import { Server } from "socket.io";
import * as v from "valibot";
import { rejectionFor } from "./admissions.ts";
import type { RoomSocket } from "./audience.ts";
import { LIMITS, Limit } from "./limits.ts";
import type { Place } from "./rooms.ts";

function attend(socket: RoomSocket, { room, seat }: Place, requests: Limit): void {
  room.seat(socket, seat);
  socket.on("request", async (message, reply) => {
    if (typeof reply !== "function") return;
    const refuse = (code: MessageId): void =>
      reply({ feedback: { kind: "refused", ...notice(code) } });
    if (!(await requests.take(socket.id))) return refuse("room-too-fast");
    const request = v.safeParse(Request, message);
    if (request.success) room.answer(socket, seat, request.output, reply);
    else refuse("room-bad-message");
  });
}

/** Adds the rooms' sockets to an HTTP server, under `socket.io/`. */
export function serveSockets(
  http: HttpServer,
  admit: (socket: RoomSocket) => Promise<Place>,
): Server<ClientMessages, ServerMessages> {
  const requests = new Limit(LIMITS.requests);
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
    admit(socket).then(
      (place) => next(void places.set(socket, place)),
      (error) => next(Object.assign(new Error("refused"), { data: rejectionFor(error) })),
    ),
  );
  io.on("connection", (socket) => attend(socket, places.get(socket) as Place, requests));
  return io;
}
