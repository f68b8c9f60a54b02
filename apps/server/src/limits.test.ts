import { existsSync } from "node:fs";
import { MAX_ROOM_PLAYERS } from "@hangman/engine";
import { MAX_MESSAGE_BYTES, MAX_ORDERED_WORDS } from "@hangman/rooms";
import { expect, onTestFinished, vi } from "vitest";
import { orderOf } from "../testing/clients.ts";
import { catchUp, gather, playing, test } from "../testing/fixture.ts";
import { LIMITS } from "./limits.ts";

/** In waves, so that no connection waits long enough on a slow machine to be timed out. */
async function times(count, make) {
  const made = [];
  while (made.length < count) {
    const length = Math.min(20, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, n) => make(made.length + n)))));
  }
  return made;
}

const tally = (codes) =>
  Object.fromEntries([...new Set(codes)].map((it) => [it, codes.filter((c) => c === it).length]));
const rejections = (wires) => tally(wires.map(({ rejection }) => rejection));
const pupil = (n) => `Pupil ${n}`;
// No room has a code with a vowel.
const WRONG = { code: "AAAAAA", name: "Eve" };

test("a whole room joins from one address with no time passing, and then it is full", async ({
  server,
}) => {
  const [{ code }] = await gather(server, []);
  await times(20, () => server.wire(WRONG));
  const wires = await times(MAX_ROOM_PLAYERS + 1, (n) => server.wire({ code, name: pupil(n) }));
  expect(MAX_ROOM_PLAYERS).toBeGreaterThanOrEqual(200);
  expect(rejections(wires)).toEqual({ null: MAX_ROOM_PLAYERS, "room-full": 1 });
});

/** Sends until one is refused, as a limit's time runs on meanwhile. Gives how many were not. */
async function untilRefused(send, refusal) {
  for (let passed = 0; passed < 2_000; ) {
    const answers = await times(20, send);
    passed += answers.filter((answer) => answer !== refusal).length;
    if (answers.includes(refusal)) return passed;
  }
  throw new Error("Nothing was refused.");
}

const from = (chain) => ({ extraHeaders: { "X-Forwarded-For": chain } });
const guessCodes = (server, chain) =>
  untilRefused(
    async (n) => (await server.wire(WRONG, from(chain(n)))).rejection,
    "room-too-many-tries",
  );

test("after wrong codes, a right one is no sign unless the address is in the room already", async ({
  server,
}) => {
  await server.restart({ isBehindProxy: true });
  const school = from("192.0.2.1");
  const [{ code }, { token }] = await gather(server, ["Ann"]);
  expect(await guessCodes(server, () => "192.0.2.1")).toBe(LIMITS.wrongCodes.tries);
  for (const pass of [undefined, "0123abcd"]) {
    const { rejection } = await server.wire({ code, pass, name: "Eve" }, school);
    expect(rejection).toBe("room-too-many-tries");
  }
  expect((await server.wire({ code, token }, school)).view.name).toBe("Ann");
  expect((await server.wire({ code, name: "Ben" }, school)).view.name).toBe("Ben");
});

test.for([
  [false, "192.0.2.1", "192.0.2.2", "room-too-many-tries"],
  [true, "192.0.2.1", "192.0.2.2", "room-unknown"],
  [true, "192.0.2.N, 192.0.2.1", "192.0.2.1", "room-too-many-tries"],
  [true, "192.0.2.1:50N", "::ffff:192.0.2.1", "room-too-many-tries"],
  [true, "[2001:db8::N]:50N", "2001:db8::ffff", "room-too-many-tries"],
  [true, "2001:db8::N", "2001:db8:0:1::1", "room-unknown"],
  [true, "unknown-N", "127.0.0.1", "room-too-many-tries"],
])(
  "behind a proxy: %s. After wrong codes from %s, %s gets %s",
  async ([isBehindProxy, guesser, other, answer], { server }) => {
    await server.restart({ isBehindProxy });
    await guessCodes(server, (n) => guesser.replaceAll("N", n));
    expect((await server.wire(WRONG, from(other))).rejection).toBe(answer);
  },
);

test("new rooms are slowed, and wrong host keys do not count among them", async ({ server }) => {
  await server.restart({ hostKey: "sesame" });
  const open = async (hostKey) =>
    (await server.wire({ order: orderOf(["ox"]), hostKey })).rejection;
  expect(tally(await times(20, () => open("barley")))).toEqual({ "room-needs-key": 20 });
  expect(await untilRefused(() => open("sesame"), "room-too-many-tries")).toBe(
    LIMITS.newRooms.tries,
  );
});

test("on a full server, rooms that are closed or unused give way, and no others", async ({
  server,
}) => {
  vi.spyOn(LIMITS, "rooms", "get").mockReturnValue(4);
  onTestFinished(() => vi.restoreAllMocks());
  const open = () => server.wire({ order: orderOf(["ox"]) });
  const [left, ann] = await gather(server, ["Ann"]);
  const [waiting, unused, closed] = [await open(), await open(), await open()];
  await server.wire({ code: closed.code, name: "Ben" });
  for (const wire of [left, ann, unused]) await server.lose(wire);
  for (const type of ["start", "end", "end"]) await closed.do(type).catch(() => {});
  const later = [await open(), await open()];
  expect((await open()).rejection).toBe("room-server-full");
  expect((await server.store.sweep()).sort()).toEqual(
    [left, waiting, ...later].map(({ code }) => code).sort(),
  );
});

test("requests past the rate are refused, and only their sender's", async ({ server }) => {
  const [host, ann] = await gather(server, ["Ann"]);
  const passed = await untilRefused(async () => (await ann.catchUp()).code, "room-too-fast");
  expect(passed).toBeGreaterThanOrEqual(LIMITS.requests.tries);
  expect(await host.do("start")).toBeNull();
  await vi.waitFor(async () => expect((await ann.catchUp()).code).toBe("room-host-only"), 20_000);
});

test("a message past the size limit ends its connection, and nobody else's", async ({ server }) => {
  const [, ann, ben] = await playing(server, ["Ann", "Ben"]);
  expect((await ann.type("x".repeat(MAX_MESSAGE_BYTES - 200))).kind).toBe("refused");
  await expect(ann.type("x".repeat(MAX_MESSAGE_BYTES))).rejects.toThrow("disconnected");
  expect((await ben.type("o")).kind).toBe("hit");
});

test.for([
  ["room-other-version", { version: 0, order: orderOf(["ox"]) }],
  ["room-bad-message", { token: "guessable", order: orderOf(["ox"]) }],
  ["room-bad-message", { order: orderOf(Array(MAX_ORDERED_WORDS + 1).fill("ox")) }],
  ["room-no-evil", { order: orderOf(["ox"], { settings: { evil: true } }) }],
])("a greeting is refused with %s", async ([reason, greeting], { server }) => {
  expect((await server.wire(greeting)).rejection).toBe(reason);
  expect(await server.store.sweep()).toEqual([]);
});

test("a seat's oldest connection makes way for one too many", async ({ server }) => {
  const [{ code }, first] = await gather(server, ["Ann"]);
  const more = await times(LIMITS.connectionsToASeat, () =>
    server.wire({ code, token: first.token }),
  );
  await first.closed;
  expect(JSON.stringify(first.packets)).toContain("room-seat-elsewhere");
  await catchUp(more);
});

test("a seat that keeps reconnecting is slowed, and no other", async ({ server }) => {
  const [{ code }, ann, ben] = await gather(server, ["Ann", "Ben"]);
  const comeBack = async ({ token }) => (await server.wire({ code, token })).rejection;
  expect(await untilRefused(() => comeBack(ann), "room-too-fast")).toBe(LIMITS.returns.tries);
  expect(await comeBack(ben)).toBeNull();
});

test("a class of 200 reconnects from one address with no time passing", async ({ server }) => {
  const [{ code }] = await gather(server, []);
  const wires = await times(200, (n) => server.wire({ code, name: pupil(n) }));
  for (const wire of wires) wire.stop();
  const back = await times(200, (n) => server.wire({ code, token: wires[n].token }));
  expect(rejections(back)).toEqual({ null: 200 });
});

test("a room is deleted a set time after its end, and not before", async ({ server }) => {
  const [host] = await playing(server, ["Ann"]);
  const { code, token } = host;
  await server.skip(600);
  await host.do("end");
  await server.skip(LIMITS.lifeMs / 1000 - 1);
  expect(await server.store.sweep()).toEqual([code]);
  expect((await server.wire({ code, token })).view.state).toBe("finished");
  await server.skip(1);
  await host.closed;
  expect(JSON.stringify(host.packets)).toContain("room-expired");
  expect((await server.wire({ code, token })).rejection).toBe("room-unknown");
  await server.restart();
  expect(existsSync(server.fileOf(code))).toBe(false);
});

async function bytesOfAWord(server, mode, size) {
  const names = Array.from({ length: size }, (_, n) => pupil(n));
  const wires = await gather(server, names, orderOf(["otter", "badger"], { mode }));
  const [host, ...players] = wires;
  await catchUp(wires);
  for (const { packets } of wires) packets.length = 0;
  await host.do("start");
  await catchUp(wires);
  const answer = `=${server.eventsOf(host.code)[0].deck[0].word}`;
  // The host catches up after each guess, so that nothing is saved by sending news together.
  const turns =
    mode === "race"
      ? players.map((wire) => [wire, ["z", answer]])
      : [
          [players[0], ["z"]],
          [players[1], [answer]],
        ];
  for (const [wire, moves] of turns) {
    for (const typed of moves) await wire.type(typed);
    await host.catchUp();
  }
  await catchUp(wires);
  expect(host.view.state).toBe("between");
  return JSON.stringify(wires.map(({ packets }) => packets)).length;
}

test.for(["race", "together"])(
  "a word's traffic grows with the room's size: %s",
  async (mode, { server }) => {
    const [small, large] = [
      await bytesOfAWord(server, mode, 15),
      await bytesOfAWord(server, mode, 60),
    ];
    expect(large / small).toBeLessThan(4.4);
  },
);
