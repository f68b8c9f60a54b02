import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Fastify from "fastify";
import { clock } from "../src/clock.ts";
import { folderStore, serveRooms } from "../src/index.ts";
import { TICK_MS } from "../src/rooms.ts";
import { ROOMS } from "../src/serve.ts";
import { recordsIn } from "../src/stores/file-store.ts";
import { Player, Wire } from "./clients.ts";

const BANKS = new URL("../../../packages/words/banks/", import.meta.url);
export const loadBank = (file) => readFile(new URL(file, BANKS), "utf8");

/** A server in this process, on loopback. Its clock stands still until it is moved. */
export class TestServer {
  readonly folder = mkdtempSync(join(tmpdir(), "hangman-"));
  readonly clients = [];
  readonly connections = new Set();
  /** The rooms' logs. */
  store = folderStore(this.folder).logs(ROOMS);
  time = Date.now();
  site = "";
  private rooms;

  async start({ store: logs = this.store, ...serving } = {}) {
    clock.now = () => this.time;
    const app = Fastify();
    const http = app.server.on("connection", (connection) => {
      this.connections.add(connection.on("close", () => this.connections.delete(connection)));
    });
    const files = folderStore(this.folder);
    const store = { ...files, logs: (kind) => (kind === ROOMS ? logs : files.logs(kind)) };
    this.rooms = await serveRooms(app, { store, loadBank, onHealth() {}, ...serving });
    await once(http.listen(0, "127.0.0.1"), "listening");
    this.site = `http://127.0.0.1:${http.address().port}/`;
    return this;
  }

  /** On another port, and with only the files to go by. */
  async restart(serving = {}) {
    await this.stop();
    this.store = folderStore(this.folder).logs(ROOMS);
    await this.start(serving);
  }

  /** Timers fire in order, so the server has looked at its clock by the end of this. */
  async skip(seconds) {
    this.time += seconds * 1000;
    await sleep(TICK_MS + 10);
  }

  player(greeting) {
    const player = new Player(this.site, greeting);
    this.clients.push(player);
    return player.enter();
  }

  wire(greeting, options = {}) {
    const wire = new Wire(this.site, greeting, options);
    this.clients.push(wire);
    return wire.admitted;
  }

  /** Ends once the server knows. */
  async lose(client) {
    const { size } = this.connections;
    client.stop();
    while (this.connections.size >= size) await sleep(5);
  }

  fileOf(code) {
    return join(this.folder, ROOMS.many, `${code}.jsonl`);
  }

  eventsOf(code) {
    return recordsIn(this.fileOf(code)).map(({ event }) => event);
  }

  async stop() {
    for (const client of this.clients.splice(0)) client.stop();
    await this.rooms?.close();
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
