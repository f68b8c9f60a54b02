import { randomBytes } from "node:crypto";
import { keyFor } from "@hangman/engine";
import { PROTOCOL_VERSION, roomSession } from "@hangman/rooms";
import { DEFAULT_SETTINGS, perform } from "@hangman/session";
import { io } from "socket.io-client";

export const newToken = () => randomBytes(16).toString("hex");

/** Each word is a text, or an entry with its clue. */
export function orderOf(words, { mode = "race", settings = {}, title = null, ...options } = {}) {
  const entries = words.map((word) => ({
    clue: null,
    category: null,
    ...(typeof word === "string" ? { text: word } : word),
  }));
  const list = entries.length > 0 ? { title, entries } : undefined;
  return { mode, options, list, settings: { ...DEFAULT_SETTINGS, ...settings } };
}

/** Someone with the session that both apps use. */
export class Player {
  readonly site;
  greeting;
  session;

  constructor(site, greeting) {
    this.site = site;
    this.greeting = { token: newToken(), ...greeting };
  }

  get view() {
    return this.session.view();
  }

  get room() {
    return this.view.room;
  }

  /** The second time, it is as after a reload: only the token and the code are left. */
  async enter() {
    this.session?.stop();
    const { site, greeting } = this;
    this.session = await roomSession({ site, greeting, pause: (later) => setTimeout(later, 50) });
    const { room } = await perform(this.session);
    if (room) this.greeting = { token: greeting.token, code: room.code };
    return this;
  }

  /** Gives the feedback. */
  async do(type, fields = {}) {
    return (await perform(this.session, { type, ...fields })).feedback;
  }

  type(typed) {
    return this.do("move", { typed });
  }

  stop() {
    this.session?.stop();
  }
}

/** A bare socket, which sends anything and records every packet that it gets. */
export class Wire {
  readonly packets = [];
  readonly token;
  readonly socket;
  /** Once it has a seat or a `rejection`. */
  readonly admitted;
  readonly closed;
  rejection = null;
  code;
  view;

  constructor(site, greeting, options) {
    const auth = { version: PROTOCOL_VERSION, token: newToken(), ...greeting };
    const once = { transports: ["websocket"], forceNew: true, reconnection: false };
    this.token = auth.token;
    this.socket = io(site, { ...once, auth, ...options });
    this.socket.io.on("packet", (packet) => this.packets.push(packet));
    this.closed = new Promise((resolve) => this.socket.on("disconnect", resolve));
    this.admitted = new Promise((resolve) => {
      this.socket.on("update", (update) => resolve(this.take(update)));
      this.socket.on("connect_error", ({ data, message }) => {
        this.rejection = data ? data.reason.code : message;
        resolve(this);
      });
      this.socket.io.on("close", () => resolve(this));
    });
  }

  async send(message) {
    const reply = await this.socket.emitWithAck("request", message);
    this.take(reply);
    return reply.feedback;
  }

  do(type, fields = {}) {
    return this.send({ command: { type, ...fields }, serial: this.view.serial });
  }

  type(typed) {
    return this.do("move", { typed });
  }

  /** Even a refusal brings whatever the seat has yet to hear. */
  catchUp() {
    return this.do("menu");
  }

  stop() {
    this.socket.disconnect();
  }

  private take({ whole, round }) {
    if (whole) ({ code: this.code, view: this.view } = whole);
    if (!round) return this;
    const keys = this.view.round.keys.map(({ letter }) => keyFor(letter, round.attempts));
    this.view = { ...this.view, round: { ...round, keys } };
    return this;
  }
}
