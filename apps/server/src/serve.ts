import type { LoadBank } from "@hangman/words";
import type { FastifyInstance } from "fastify";
import { Admissions } from "./admissions.ts";
import { serveBoxes } from "./box-routes.ts";
import { BOXES, Boxes } from "./boxes.ts";
import { addressOf, LIMITS } from "./limits.ts";
import { Rooms } from "./rooms.ts";
import { serveSockets } from "./sockets.ts";
import type { Kind, Store } from "./stores/store.ts";
import { type HealthListener, tended } from "./stores/tended.ts";

export const ROOMS: Kind = { one: "room", many: "rooms", lifeMs: LIMITS.lifeMs };

export interface RoomServing {
  readonly store: Store;
  readonly loadBank: LoadBank;
  readonly onHealth: HealthListener;
  /** Whoever opens a room or a box must have it. */
  readonly hostKey?: string;
  readonly isBehindProxy?: boolean;
}

export interface RoomServer {
  /** Ends the connections, whose players will look for a server again, and the HTTP server. */
  close(): Promise<void>;
}

/** Adds rooms, hand-in boxes and `/health` to an app, whose `server` is then ready to listen. */
export async function serveRooms(app: FastifyInstance, serving: RoomServing): Promise<RoomServer> {
  const { loadBank, hostKey, isBehindProxy } = serving;
  const store = tended(serving.store, serving.onHealth);
  const rooms = new Rooms(store.logs(ROOMS), loadBank, store.isShared);
  const admissions = new Admissions(rooms, hostKey);
  const io = serveSockets(app.server, ({ handshake, request }) =>
    admissions.admit(handshake.auth, addressOf(request, isBehindProxy)),
  );
  serveBoxes(app, new Boxes(store.logs(BOXES)), {
    addressOf: ({ raw }) => addressOf(raw, isBehindProxy),
    isHostKey: (given, address) => admissions.isHostKey(given, address),
  });
  app.get("/health", (_, reply) =>
    store.check().then(
      () => reply.header("Cache-Control", "no-store").send("ok\n"),
      () => reply.code(503).send("cannot save\n"),
    ),
  );
  await app.ready();
  return {
    async close() {
      await rooms.close();
      const closing = io.close();
      app.server.closeAllConnections();
      await closing;
      await store.close();
    },
  };
}
