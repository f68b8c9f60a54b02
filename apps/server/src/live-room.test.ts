import { MAX_ROOM_PLAYERS } from "@hangman/engine";
import { expect, vi } from "vitest";
import { orderOf } from "../testing/clients.ts";
import { catchUp, gather, playing, test } from "../testing/fixture.ts";
import { LIMITS } from "./limits.ts";

/** As the host sees them on a new connection. */
async function awayIn(server, { code, token }) {
  const { view } = await server.wire({ code, token });
  return view.progress.filter(({ isAway }) => isAway).map(({ name }) => name);
}

const timed = orderOf(["otter"], { seconds: 60 });

test("after a restart, those who do not come back are shown as away, and keep their word", async ({
  server,
}) => {
  const [host, { token }] = await playing(server, ["Ann", "Ben"]);
  await server.restart();
  const ann = await server.wire({ code: host.code, token });
  expect(await awayIn(server, host)).toEqual(["Ben"]);
  await ann.type("=otter");
  await server.skip(900);
  await ann.catchUp();
  expect(ann.view.state).toBe("playing");
});

test("a player who hangs up while being seated is shown as away", async ({ server }) => {
  const { append } = server.store;
  let hangUp = async () => {};
  const store = { ...server.store, append: (...args) => hangUp().then(() => append(...args)) };
  await server.restart({ store });
  const [host] = await playing(server, ["Ann"]);
  hangUp = () => server.lose(server.clients.at(-1));
  await server.wire({ code: host.code, name: "Ben" });
  hangUp = async () => {};
  await expect.poll(() => server.skip(2).then(() => awayIn(server, host))).toEqual(["Ben"]);
});

test("a seat that was open twice is away only once both are closed", async ({ server }) => {
  const [host, , ben] = await playing(server, ["Ann", "Ben"]);
  await server.lose(await server.wire({ code: host.code, token: ben.token }));
  await server.skip(0);
  expect(await awayIn(server, host)).toEqual([]);
  await server.lose(ben);
  await server.skip(0);
  expect(await awayIn(server, host)).toEqual(["Ben"]);
});

test.for([false, true])(
  "time with the server down is given back, shared store: %s",
  async (isShared, { server }) => {
    const [{ code, token }, ann] = await playing(server, ["Ann"], timed);
    await server.skip(20);
    await ann.type("t");
    await server.stop();
    server.time += 30_000;
    await server.restart({ isShared });
    expect((await server.wire({ code, token })).view.deadline).toBe(server.time + 40_000);
  },
);

test("time in which the server's machine slept is given back", async ({
  server,
  onTestFinished,
}) => {
  const [{ code, token }] = await playing(server, ["Ann"], timed);
  await server.skip(20);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 95_000 });
  onTestFinished(() => vi.useRealTimers());
  await server.skip(95);
  const { view } = await server.wire({ code, token });
  expect((view.deadline - server.time) / 1000).toBeCloseTo(40, -1);
});

test("time in which nothing could be saved is given back", async ({ server }) => {
  const { append } = server.store;
  let isFull = false;
  const failing = (...args) => (isFull ? Promise.reject(new Error("full")) : append(...args));
  await server.restart({ store: { ...server.store, append: failing }, log: () => {} });
  const [, ann] = await playing(server, ["Ann"], timed);
  await server.skip(20);
  isFull = true;
  expect((await ann.type("t")).kind).toBe("failed");
  await server.skip(95);
  isFull = false;
  expect((await ann.type("t")).kind).toBe("hit");
  expect(ann.view.deadline).toBe(server.time + 40_000);
});

test("a lobby that is joined in its last minute lives on", async ({ server }) => {
  const [{ code }] = await gather(server, []);
  await server.skip(LIMITS.lifeMs / 1000 - 60);
  const ann = await server.wire({ code, name: "Ann" });
  await server.skip(3600);
  expect((await server.wire({ code, token: ann.token })).view.state).toBe("lobby");
});

test("seats that were taken and left give way, but not one with a score", async ({ server }) => {
  const [host, ann] = await playing(server, ["Ann", "Ben"]);
  const { code } = host;
  await ann.type("=otter");
  await server.lose(ann);
  await server.skip(1);
  const taken = [];
  while (taken.length < MAX_ROOM_PLAYERS - 2)
    taken.push(await server.wire({ code, name: `Nobody ${taken.length}` }));
  expect((await server.wire({ code, name: "Cem" })).rejection).toBe("room-full");
  for (const wire of taken) wire.stop();
  await expect
    .poll(() => server.wire({ code, name: "Cem" }).then(({ view }) => view?.name))
    .toBe("Cem");
  await catchUp([host]);
  const names = host.view.players.map(({ name }) => name);
  expect([names.length, names[0]]).toEqual([MAX_ROOM_PLAYERS, "Ann"]);
});

test("a doubtful name reaches only the host, and nobody can ask for the host's seat", async ({
  server,
}) => {
  const host = await server.wire({ order: timed, name: "Kim" });
  const { code } = host;
  const ann = await server.wire({ code, name: "Ann" });
  expect((await server.wire({ code, name: "Sh1t" })).rejection).toBe("room-asked");
  await catchUp([host, ann]);
  expect(host.view.asking).toEqual([{ name: "Sh1t", about: "name" }]);
  expect(JSON.stringify(ann.packets)).not.toContain("Sh1t");
  await server.lose(host);
  await server.skip(0);
  expect((await server.wire({ code, name: "Kim" })).rejection).toBe("room-name-taken");
});
