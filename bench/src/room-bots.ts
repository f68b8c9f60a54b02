import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { SeatView } from "@hangman/engine";
import { PROTOCOL_VERSION, type Reply, type Update } from "@hangman/rooms";
import { DEFAULT_SETTINGS } from "@hangman/session";
import { io, type Socket } from "socket.io-client";

const LETTERS = "etaoinsrhldcumfpgwybvkxjqz";
const WARM_UP_MS = 3_000;
const order = { mode: "race", settings: DEFAULT_SETTINGS, options: { rounds: 200 } };

export interface Load {
  readonly rooms: number;
  readonly players: number;
  /** Between a player's guesses. With 0, each is sent once the last is answered. */
  readonly pauseMs: number;
  readonly seconds: number;
}

/** What happened after the warm-up. */
export class Tally {
  readonly answerMs: number[] = [];
  refused = 0;
  /** From the server to anyone. */
  bytes = 0;
  isCounting = false;
  isOver = false;

  async during(seconds: number): Promise<void> {
    await sleep(WARM_UP_MS);
    this.isCounting = true;
    await sleep(seconds * 1000);
    [this.isCounting, this.isOver] = [false, true];
  }
}

function connect(url: string, auth: object, tally: Tally): Socket {
  const socket = io(url, { auth, transports: ["websocket"], forceNew: true, reconnection: false });
  socket.io.engine.on("data", (data) => {
    if (tally.isCounting) tally.bytes += Buffer.byteLength(data);
  });
  return socket;
}

async function timedGuess(
  socket: Socket,
  tried: number,
  serial: number,
  tally: Tally,
): Promise<Reply> {
  const request = { command: { type: "move", typed: LETTERS[tried] }, serial };
  const start = performance.now();
  const reply: Reply = await socket.emitWithAck("request", request);
  const isRefused = reply.feedback?.kind === "refused" || reply.feedback?.kind === "failed";
  if (tally.isCounting && isRefused) tally.refused += 1;
  else if (tally.isCounting) tally.answerMs.push(performance.now() - start);
  return reply;
}

/** The least that a client must do, so that the server gets most of the machine. */
class Bot {
  readonly socket: Socket;
  readonly seated: Promise<string>;
  readonly token: string;
  private view: SeatView | undefined;
  private wake = (): void => {};

  constructor(
    url: string,
    greeting: object,
    tally: Tally,
    token = randomBytes(16).toString("hex"),
  ) {
    this.token = token;
    this.socket = connect(url, { ...greeting, token, version: PROTOCOL_VERSION }, tally);
    this.seated = new Promise((resolve, reject) => {
      this.socket.on("connect_error", reject).on("update", (update: Update) => {
        if (update.whole) resolve(update.whole.code);
        this.hear(update);
      });
    });
  }

  async play(pauseMs: number, tally: Tally): Promise<void> {
    await sleep(Math.random() * pauseMs);
    while (!tally.isOver) {
      const { round, serial = 0, state } = this.view ?? {};
      if (state === "playing" && round?.outcome === "unfinished") {
        this.hear(await timedGuess(this.socket, round.attempts.length, serial, tally));
        if (pauseMs > 0) await sleep(pauseMs);
      } else await this.news();
    }
  }

  async host(tally: Tally): Promise<void> {
    while (!tally.isOver) {
      const { serial, state } = this.view ?? {};
      if (state === "playing") await this.news();
      else
        this.hear(await this.socket.emitWithAck("request", { command: { type: "next" }, serial }));
    }
  }

  private news(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private hear({ whole, round }: Update): void {
    this.view =
      whole?.view ??
      (round && this.view ? { ...this.view, round: { ...round, keys: [] } } : this.view);
    this.wake();
  }
}

/** Races whose players are spread over the servers. */
export async function playRooms(urls: readonly string[], load: Load): Promise<Tally> {
  const tally = new Tally();
  const [hosts, players]: [Bot[], Bot[]] = [[], []];
  const urlFor = (place: number): string => urls[place % urls.length] as string;
  for (let room = 0; room < load.rooms; room += 1) {
    const host = new Bot(urlFor(room), { order }, tally);
    const code = await host.seated;
    const joining = Array.from(
      { length: load.players },
      (_, place) => new Bot(urlFor(place), { code, name: `Player ${place}` }, tally),
    );
    await Promise.all(joining.map(({ seated }) => seated));
    hosts.push(host);
    players.push(...joining);
  }
  // Whoever still waits at the end is cut off, which is no fault.
  const unlessOver = (error: unknown): unknown => tally.isOver || Promise.reject(error);
  for (const host of hosts) host.host(tally).catch(unlessOver);
  // Bots guess alike. Without this, every room would end its words in the same instant.
  for (const [place, player] of players.entries()) {
    const delay = (Math.floor(place / load.players) / load.rooms) * load.pauseMs;
    sleep(delay)
      .then(() => player.play(load.pauseMs, tally))
      .catch(unlessOver);
  }
  await tally.during(load.seconds);
  for (const { socket } of [...hosts, ...players]) socket.disconnect();
  return tally;
}

/** Plays so many guesses in one race, and calls `end` while all are still connected. */
export async function fillRoom(
  url: string,
  size: number,
  guesses: number,
  end: () => Promise<unknown>,
): Promise<{ code: string; tokens: string[] }> {
  const tally = Object.assign(new Tally(), { isCounting: true });
  const host = new Bot(url, { order }, tally);
  const code = await host.seated;
  const players = Array.from(
    { length: size },
    (_, place) => new Bot(url, { code, name: `Player ${place}` }, tally),
  );
  await Promise.all(players.map(({ seated }) => seated));
  for (const playing of [host.host(tally), ...players.map((player) => player.play(0, tally))])
    playing.catch((error) => tally.isOver || Promise.reject(error));
  while (tally.answerMs.length < guesses) await sleep(10);
  tally.isOver = true;
  await end();
  return { code, tokens: [host, ...players].map(({ token }) => token) };
}

/** All at once. Ends when each has its view, and gives what disconnects them. */
export async function returnTo(url: string, code: string, tokens: string[]): Promise<() => void> {
  const bots = tokens.map((token) => new Bot(url, { code }, new Tally(), token));
  await Promise.all(bots.map(({ seated }) => seated));
  return () => bots.map(({ socket }) => socket.disconnect());
}

/** As many sockets, sending the same requests flat out. */
export async function playEcho(url: string, { rooms, players, seconds }: Load): Promise<Tally> {
  const tally = new Tally();
  const sockets = Array.from({ length: rooms * players }, () => connect(url, {}, tally));
  const echoing = sockets.map(async (socket) => {
    while (!tally.isOver) await timedGuess(socket, 0, 1, tally);
    socket.disconnect();
  });
  await Promise.all([tally.during(seconds), ...echoing]);
  return tally;
}
