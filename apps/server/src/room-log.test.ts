import { appendFileSync, copyFileSync } from "node:fs";
import { patternOf } from "@hangman/engine";
import { expect } from "vitest";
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

// In those of version 1, slow players were passed over and lost words.
test.for([
  ["room-1-race.jsonl", "playing 3/3 null: Ann 11/2, Ben 6/2, Cem 0/2"],
  ["room-1-together.jsonl", "playing 2/3 Ben: Ben 3/1, Ann 0/1, Cem 0/1"],
  ["room-1-duel.jsonl", "setting 2/3 Ben: Cem 6/1, Ben 5/1, Ann 0/2"],
  ["room-2.jsonl", "playing 1/1 Cem: Ann 1/0, Ben 0/0, Cem 0/0"],
])("%s opens with its scores and turns", async ([name, expected], { server }) => {
  const code = "BCDFGH";
  copyFileSync(new URL(`../fixtures/${name}`, import.meta.url), server.fileOf(code));
  server.time = server.eventsOf(code).at(-1).at;
  const { view } = await server.wire({ code, token: "0".repeat(32) });
  const scores = view.players.map(({ name, score, played }) => `${name} ${score}/${played}`);
  expect(`${view.state} ${view.position}/${view.total} ${view.turn}: ${scores.join(", ")}`).toBe(
    expected,
  );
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
  ["of a later format", { v: 3, event: { type: "match.ended", at: 0 } }],
  ["that cannot have happened", { v: 1, event: { type: "seat.returned", at: 0, seat: 9 } }],
])("a log with a record %s is refused", async ([, record], { server }) => {
  const [{ code, token }] = await playing(server, ["Ann"]);
  appendFileSync(server.fileOf(code), `${JSON.stringify({ ...record, seq: 3 })}\n`);
  await server.restart();
  expect((await server.wire({ code, token })).rejection).toBe("room-damaged");
});
