import { patternOf } from "@hangman/engine";
import { expect, vi } from "vitest";
import { LIMITS } from "../../apps/server/src/limits.ts";
import { orderOf, Player, Wire } from "../../apps/server/testing/clients.ts";
import { Relay } from "../drivers/relay.ts";
import { request } from "./sandbox.ts";

// The limit only ends a hang.
export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 });

export async function startServer(box, ...args) {
  const program = box.start(["serve", "--port", "0", ...args]);
  const url = /^http:\/\/127\.0\.0\.1:(\d+)\/\n/;
  await eventually(() => expect(program.stdout, program.stderr).toMatch(url));
  const port = Number(url.exec(program.stdout)[1]);
  return Object.assign(program, { port, site: `http://127.0.0.1:${port}/` });
}

export async function startRelay(box, target) {
  const relay = await new Relay().start(target);
  box.started.push(relay);
  return relay;
}

export function seat(box, { site }, greeting) {
  const player = new Player(site, greeting);
  box.started.push(player);
  return player.enter();
}

/** The host, Ann and Ben on the word "otter", each by the way in that is given for them. */
export async function startWord(box, ways, options = {}) {
  const host = await seat(box, ways[0], { order: orderOf(["otter"], options) });
  const { code } = host.room;
  const ann = await seat(box, ways[1], { code, name: "Ann" });
  const ben = await seat(box, ways[2], { code, name: "Ben" });
  await host.do("start");
  await expectAll([host, ann, ben], { state: "playing" });
  return [host, ann, ben];
}

export async function expectAll(players, room) {
  for (const player of players) await eventually(() => expect(player.room).toMatchObject(room));
}

export const boardOf = ({ view: { round } }) => `${patternOf(round)} ${round.misses}`;

const expectHealth = ({ port }, status) =>
  eventually(async () => expect((await request(port, "/health")).status).toBe(status));

/** `args` choose the store. */
export async function expectToSurvive(box, signal, ...args) {
  const first = await startServer(box, ...args);
  const relay = await startRelay(box, first.port);
  const all = await startWord(box, [relay, relay, relay], { seconds: 3600 });
  const [host, ann, ben] = all;
  const { deadline } = ann.room;
  await Promise.all([ann.type("t"), ben.type("o")]);
  expect((await ann.type("z")).kind).toBe("miss");

  relay.target = null;
  await first.stop(signal);
  await expectAll(all, { connection: "lost" });
  expect(await ann.type("q")).toMatchObject({ kind: "failed", code: "room-not-sent" });
  const second = await startServer(box, ...args);
  relay.target = second.port;

  await expectAll(all, { connection: "open", pause: null });
  expect(ann.room.deadline).toBeGreaterThan(deadline);
  expect([ann, ben].map(boardOf)).toEqual(["_tt__ 1", "o____ 0"]);
  await Promise.all([ann.type("=otter"), ben.type("=otter")]);
  await expectAll([host], {
    state: "finished",
    players: [{ score: 6 }, { name: "Ann", score: 5 }],
  });
  for (const { stdout, stderr } of [first, second]) {
    expect(stderr).toBe("");
    for (const secret of ["otter", ...all.map(({ greeting }) => greeting.token)])
      expect(stdout).not.toContain(secret);
  }
  return first;
}

/** While the store fails nothing is acknowledged, and what is acknowledged later outlives the server. */
export async function expectToOutlastFault(box, { fail, mend, cause = "" }, ...args) {
  const server = await startServer(box, ...args);
  const [host, ann] = await startWord(box, [server, server, server]);
  const { code } = host.room;
  await ann.type("t");
  await expectHealth(server, 200);

  await fail(server);
  await expectHealth(server, 503);
  expect(await ann.type("z")).toMatchObject({ kind: "failed", code: "room-not-saved" });
  expect(boardOf(ann)).toBe("_tt__ 0");
  for (const greeting of [{ code, name: "Cem" }, { order: orderOf(["ox"]) }]) {
    expect((await seat(box, server, greeting)).view.feedback.code).toBe("room-not-saved");
  }

  await mend(server);
  await expectHealth(server, 200);
  expect((await ann.type("o")).kind).toBe("hit");
  await server.stop();
  expect(server.stderr).toMatch(new RegExp(`^hangman: Nothing can be saved.*${cause}.*\\n$`));
  expect(server.stdout).toContain("Saving works again.");
  expect(boardOf(await seat(box, await startServer(box, ...args), ann.greeting))).toBe("ott__ 0");
}

export async function expectUnusedRoomsToGiveWay(box, ...args) {
  box.variables.HANGMAN_BEHIND_PROXY = "1";
  const server = await startServer(box, ...args);
  const [, ann] = await startWord(box, [server, server, server]);
  const codes = [];
  async function openRooms(_, school) {
    const extraHeaders = { "X-Forwarded-For": `192.0.2.${school}` };
    for (let count = 0; count < LIMITS.rooms / 20; count += 1) {
      const wire = new Wire(server.site, { order: orderOf(["ox"]) }, { extraHeaders });
      (await wire.admitted).stop();
      codes.push(wire.code);
    }
  }
  await Promise.all(Array.from({ length: 20 }, openRooms));
  await startWord(box, [server, server, server]);
  expect(codes.filter(Boolean)).toHaveLength(LIMITS.rooms);
  expect((await ann.type("t")).kind).toBe("hit");
}

/** The socket libraries are loaded late, so only a join shows that a package has them. */
export async function expectRoomsToWork(box) {
  const server = await startServer(box);
  const host = await seat(box, server, { order: orderOf([]) });
  const joined = await box.output([
    "join",
    host.room.code,
    "--server",
    server.site,
    "--name",
    "Ann",
  ]);
  expect(joined).toContain("You are in, Ann.");
}
