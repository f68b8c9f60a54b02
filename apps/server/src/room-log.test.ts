import { appendFileSync, copyFileSync } from "node:fs";
import { patternOf } from "@hangman/engine";
import { expect } from "vitest";
import { orderOf } from "../testing/clients.ts";
import { playing, test } from "../testing/fixture.ts";

const FIXTURES = ["room-1.jsonl", "room-1-seq.jsonl"];

test.for(FIXTURES)("%s opens whole, and its room goes on", async (name, { server }) => {
  const code = "BCDFGH";
  copyFileSync(new URL(`../fixtures/${name}`, import.meta.url), server.fileOf(code));
  server.time = server.eventsOf(code).at(-1).at;
  const [host, ann] = await Promise.all(
    ["0", "1"].map((digit) => server.wire({ code, token: digit.repeat(32) })),
  );
  expect(host.view).toMatchObject({ isHost: true, isLocked: true, title: "Week 3", position: 2 });
  expect(host.view.players.map(({ name, score }) => [name, score])).toEqual([
    ["Ann", 5],
    ["Ben", 0],
  ]);
  expect(ann.view).toMatchObject({ name: "Ann", deadline: server.time + 60_000 });
  expect(patternOf(ann.view.round)).toMatch(/^o_+$/);
  await host.do("end");
  await host.do("again");
  await server.restart();
  expect((await server.wire({ code, token: "0".repeat(32) })).view).toMatchObject({
    state: "lobby",
    total: 2,
  });
});

test("a torn write loses nothing before it or after it", async ({ server }) => {
  const [{ code }, ann] = await playing(server, ["Ann"]);
  await ann.type("o");
  appendFileSync(server.fileOf(code), '\n{"v":1,"seq":4,"event":{"type":"move.m');
  await ann.type("t");
  await server.restart();
  expect(patternOf((await server.wire({ code, token: ann.token })).view.round)).toBe("ott__");
});

test.for([
  ["of a later format", { v: 2, event: { type: "match.ended", at: 0 } }],
  ["that cannot have happened", { v: 1, event: { type: "seat.returned", at: 0, seat: 9 } }],
])("a log with a record %s is refused", async ([, record], { server }) => {
  const [{ code, token }] = await playing(server, ["Ann"]);
  appendFileSync(server.fileOf(code), `${JSON.stringify({ ...record, seq: 3 })}\n`);
  await server.restart();
  expect((await server.wire({ code, token })).rejection).toBe("room-damaged");
});

test("a deadline that passed while the server was down has passed", async ({ server }) => {
  const [{ code }, { token }] = await playing(server, ["Ann"], orderOf(["otter"], { seconds: 30 }));
  await server.stop();
  server.time += 30_000;
  await server.restart();
  const ann = await server.wire({ code, token });
  expect((await ann.type("o")).kind).toBe("refused");
  expect(ann.view.round).toMatchObject({ outcome: "lost", timedOut: true });
});
