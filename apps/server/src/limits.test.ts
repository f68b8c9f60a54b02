import { existsSync } from "node:fs";
import { MAX_ROOM_PLAYERS } from "@hangman/engine";
import { MAX_MESSAGE_BYTES, MAX_ORDERED_WORDS } from "@hangman/rooms";
import { expect, vi } from "vitest";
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

test("wrong codes are slowed, a right one is then no sign, and seats can still be returned to", async ({
  server,
}) => {
  const [{ code }, { token }] = await gather(server, ["Ann"]);
  const { burst, perSecond } = LIMITS.wrongCodes;
  expect(rejections(await times(burst + 5, () => server.wire(WRONG)))).toEqual({
    "room-unknown": burst,
    "room-too-many-tries": 5,
  });
  expect((await server.wire({ code, name: "Eve" })).rejection).toBe("room-too-many-tries");
  expect((await server.wire({ code, token })).view.name).toBe("Ann");
  await server.skip(1 / perSecond);
  expect((await server.wire({ code, name: "Ben" })).view.name).toBe("Ben");
});

test.for([
  [false, "room-too-many-tries"],
  [true, "room-unknown"],
])(
  "X-Forwarded-For is believed only behind a proxy: %s",
  async ([isBehindProxy, other], { server }) => {
    await server.restart({ isBehindProxy });
    const from = (chain) => server.wire(WRONG, { extraHeaders: { "X-Forwarded-For": chain } });
    await times(LIMITS.wrongCodes.burst, () => from("192.0.2.1"));
    expect((await from("192.0.2.9, 192.0.2.1")).rejection).toBe("room-too-many-tries");
    expect((await from("192.0.2.2")).rejection).toBe(other);
  },
);

test("new rooms and tries at the host key are slowed", async ({ server }) => {
  await server.restart({ hostKey: "sesame" });
  const open = (hostKey) => server.wire({ order: orderOf(["ox"]), hostKey });
  const { burst } = LIMITS.newRooms;
  expect(rejections(await times(burst, () => open("barley")))).toEqual({ "room-needs-key": burst });
  expect((await open("sesame")).rejection).toBe("room-too-many-tries");
});

test("a server with all its rooms opens no other", async ({ server }) => {
  await server.restart({ store: { ...server.store, sweep: async () => LIMITS.rooms } });
  expect((await server.wire({ order: orderOf(["ox"]) })).rejection).toBe("room-server-full");
});

test("requests past the rate are refused, and only their sender's", async ({ server }) => {
  const [host, ann] = await gather(server, ["Ann"]);
  const { burst } = LIMITS.requests;
  const replies = await times(burst + 3, () => ann.catchUp());
  expect(tally(replies.map(({ code }) => code))).toEqual({
    "room-host-only": burst,
    "room-too-fast": 3,
  });
  expect(await host.do("start")).toBeNull();
  await server.skip(1);
  await ann.catchUp();
  expect((await ann.type("o")).kind).toBe("hit");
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
  expect(await server.store.sweep()).toBe(0);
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
  const [{ code }, ben] = await gather(server, ["Ben"]);
  const ann = await server.player({ code, name: "Ann" });
  const { burst, perSecond } = LIMITS.returns;
  const { token } = ann.greeting;
  ann.stop();
  for (let tries = 1; tries < burst; tries++) (await server.wire({ code, token })).stop();
  await ann.enter();
  expect((await server.wire({ code, token })).rejection).toBe("room-too-fast");
  expect((await server.wire({ code, token: ben.token })).view.name).toBe("Ben");
  for (const connection of server.connections) connection.destroy();
  await vi.waitFor(() => expect(ann.room.connection).toBe("lost"));
  await server.skip(1 / perSecond);
  await vi.waitFor(() => expect(ann.room.connection).toBe("open"), { timeout: 20_000 });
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
  expect(await server.store.sweep()).toBe(1);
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
