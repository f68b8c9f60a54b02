import { notice } from "@hangman/engine";
import { Command, type Connection, type Session, type View, viewWhen } from "@hangman/session";
import type { Socket } from "socket.io-client";
import * as v from "valibot";
import { createActor } from "xstate";
import { connectionMachine, failure } from "./machine.ts";
import {
  type ClientMessages,
  type Greeting,
  type Order,
  PROTOCOL_VERSION,
  type Rejection,
  type Reply,
  type ServerMessages,
} from "./protocol.ts";
import { viewOf } from "./view.ts";

const PATIENCE_MS = 8_000;
const OPENING_MS = 4_000;
/** Polling gets through proxies that stop WebSockets, but needs each player kept to one server. */
const TRANSPORTS = ["websocket", "polling"];
/** Enough to outlast a classmate's wrong codes. */
const TRIES_AT_A_CODE = 30;

export interface Seating {
  /** The server's address as `https://example.org/hangman/`, with its closing slash. */
  readonly site: string;
  readonly greeting: Greeting;
  /** Calls `later` after about a second, and not in step with others. A package has no timers of its own. */
  pause(later: () => void): void;
}

export interface RoomSession extends Session {
  /** As the host's `again`, with other words, rules or mode. */
  renew(order: Order): void;
}

/** Whether the host has yet to say if this seat may be had. */
export const isAsking = ({ room, feedback }: View): boolean =>
  !room && feedback?.code === "room-asked";

/** The first view that has a seat, or the reason why there is none. */
export const admission = (session: Session): Promise<View> =>
  viewWhen(session, (view) => view.waitingFor === null && !isAsking(view));

/** A session like any other, whose every command is judged by a server. */
export async function roomSession({ site, greeting, pause }: Seating): Promise<RoomSession> {
  const { io } = await import("socket.io-client");
  const [, origin = "", path] = /^(\w+:\/\/[^/]+)(.*)$/.exec(site) ?? [];
  const actor = createActor(connectionMachine, { input: Date.now });
  const line = (): Connection => actor.getSnapshot().value.line;
  const look = (): View => viewOf(actor.getSnapshot().context, line(), Date.now());
  const socket: Socket<ServerMessages, ClientMessages> = io(origin, {
    path: `${path}socket.io/`,
    transports: TRANSPORTS,
    tryAllTransports: true,
    forceNew: true,
    timeout: OPENING_MS,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3_000,
    auth: (send) => {
      const { code } = actor.getSnapshot().context;
      const first = { ...greeting, isWaiting: line() === "asking" };
      send({ version: PROTOCOL_VERSION, ...(code ? { code, token: greeting.token } : first) });
    },
  });
  let view = look();
  let isStopped = false;
  let triesLeft = "code" in greeting ? TRIES_AT_A_CODE : 0;
  actor.subscribe(() => {
    view = look();
    if (line() === "ended") socket.disconnect();
  });
  actor.start();

  socket.on("update", (update) => actor.send({ type: "updated", update }));
  socket.on("farewell", (reason) => actor.send({ type: "refused", reason }));
  socket.on("disconnect", () => actor.send({ type: "dropped" }));
  socket.on("connect_error", ({ data, message }: Error & { data?: Rejection }) => {
    if (data) return turnedAway(data);
    // A proxy may leave a WebSocket hanging, and Socket.IO tries polling only after an error.
    const polls = message === "timeout" && socket.io.opts.transports === TRANSPORTS;
    socket.io.opts.transports = polls ? [...TRANSPORTS].reverse() : TRANSPORTS;
    if (!polls) actor.send({ type: "dropped" });
  });
  socket.io.on("open", () => {
    socket.io.opts.transports = TRANSPORTS;
  });

  function turnedAway({ reason, mayPass }: Rejection): void {
    if (reason.code === "room-asked") actor.send({ type: "referred", reason });
    const isWorthRetrying =
      line() === "opening" ? reason.code === "room-too-many-tries" && triesLeft-- > 0 : mayPass;
    // Socket.IO tries again by itself only where the server has not answered.
    if (isWorthRetrying) pause(() => isStopped || socket.connect());
    else actor.send({ type: "refused", reason });
  }

  function send(wish: Command, order?: Order): void {
    const command = v.parse(Command, wish);
    const answer = (reply: Reply): void => actor.send({ type: "answered", reply });
    actor.send({ type: "asked" });
    // Nothing waits to be sent later, when it would be charged unseen.
    if (line() !== "open") answer({ feedback: failure(notice("room-not-sent")) });
    else {
      const request = { command, serial: view.room?.serial ?? 0, order };
      socket.timeout(PATIENCE_MS).emit("request", request, (error, reply) => {
        answer(error ? { feedback: failure(notice("room-no-answer")) } : reply);
        // A line that does not answer is dead, and a new one brings the truth.
        if (error && !isStopped) socket.io.engine.close();
      });
    }
  }

  return {
    view: () => view,
    speech: () => actor.getSnapshot().context.seat?.speech ?? null,
    send: (command) => send(command),
    renew: (order) => send({ type: "again" }, order),
    subscribe: (listener) => actor.subscribe(() => listener(view)).unsubscribe,
    stop() {
      isStopped = true;
      socket.disconnect();
      actor.stop();
    },
  };
}
