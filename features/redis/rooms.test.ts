import { expect } from "vitest";
import { LIMITS } from "../../apps/server/src/limits.ts";
import { ROOMS } from "../../apps/server/src/serve.ts";
import { redisStore } from "../../apps/server/src/stores/redis.ts";
import { describeEventStore } from "../../packages/journal/testing/store-contract.ts";
import { expectBoxToSurvive } from "../processes/serving-boxes.ts";
import {
  boardOf,
  eventually,
  expectAll,
  expectToOutlastFault,
  expectToSurvive,
  expectUnusedRoomsToGiveWay,
  seat,
  startRelay,
  startServer,
  startWord,
} from "../processes/serving-rooms.ts";
import { test, twoServers, using } from "./redis.ts";

async function stores({ redis: { port, cli } }, use) {
  const [one, other] = await Promise.all([1, 2].map(() => redisStore(`redis://127.0.0.1:${port}`)));
  const erase = () => cli("FLUSHALL");
  await use({ one: one.logs(ROOMS), other: other.logs(ROOMS), erase });
  await Promise.all([one.close(), other.close()]);
}

describeEventStore("Redis", test.extend({ stores }));

test("a server killed in mid-word loses no guess", async ({ box, redis }) => {
  await expectToSurvive(box, "SIGKILL", ...using(redis));
});

test("a class hands in through two servers, which are then killed", async ({ box, redis }) => {
  await expectBoxToSurvive(box, await twoServers(box, redis), ...using(redis));
});

test("SIGTERM stops a server cleanly", async ({ box, redis }) => {
  expect(await (await expectToSurvive(box, "SIGTERM", ...using(redis))).exitCode).toBe(0);
});

test("a room is on two servers, and goes on when one is killed", async ({ box, redis }) => {
  const [doomed, other] = await twoServers(box, redis);
  const relay = await startRelay(box, doomed.port);
  const all = await startWord(box, [relay, relay, other], { mode: "together" });
  const [host, ann, ben] = all;
  await ann.type("t");
  await expectAll([ben], { turn: "Ben" });
  await doomed.stop();
  await expectAll([host, ann], { connection: "lost" });
  expect((await ben.type("z")).kind).toBe("miss");
  relay.target = other.port;
  await expectAll(all, { connection: "open" });
  expect(boardOf(ann)).toBe("_tt__ 1");
  await ann.type("=otter");
  await expectAll(all, { state: "finished" });
});

test("those who never return from a killed server are missed, and nobody else", async ({
  box,
  redis,
}) => {
  const [doomed, one] = await twoServers(box, redis);
  const other = await startServer(box, ...using(redis));
  const [host, ann, ben] = await startWord(box, [doomed, one, other]);
  await doomed.stop("SIGKILL");
  await expectAll([ann, ben], { pause: "unattended" });
  await expectAll([await seat(box, one, host.greeting), ann, ben], { pause: null });
  const log = redis.cli(`XRANGE hangman:room:${ann.room.code} - +`);
  expect(new Set(log.match(/(?<="seat\.left","seat":)\d/g))).toEqual(new Set(["0"]));
});

test("guesses that reach two servers at once all count, and each once", async ({ box, redis }) => {
  const [one, other] = await twoServers(box, redis);
  const [host, ann, ben] = await startWord(box, [one, one, other], { settings: { misses: 26 } });
  const annAgain = await seat(box, other, ann.greeting);
  await Promise.all(
    [ann, annAgain, ben].map(async (player) => {
      for (const letter of "abcdfghijk") await player.type(letter);
    }),
  );
  const board = { misses: 10 };
  await expectAll([host], { progress: [{ board }, { board }] });
  const names = await Promise.all(
    [one, other].map((way) => seat(box, way, { code: host.room.code, name: "Cem" })),
  );
  expect(names.filter(({ room }) => room)).toHaveLength(1);
});

test("while Redis is out of reach, guesses are refused with a reason", async ({ box, redis }) => {
  const relay = await startRelay(box, redis.port);
  const fault = {
    fail: () => relay.cut(),
    mend: () => Object.assign(relay, { target: redis.port }),
  };
  await expectToOutlastFault(box, fault, ...using(relay));
});

test("a guess that a stalled Redis saves too late is shown, and not charged again", async ({
  box,
  redis,
}) => {
  const server = await startServer(box, ...using(redis));
  const [, ann] = await startWord(box, [server, server, server]);
  redis.child.kill("SIGSTOP");
  expect((await ann.type("z")).kind).toBe("failed");
  redis.child.kill("SIGCONT");
  // Whether it reached Redis depends on the moment. Sent again, it has counted once either way.
  await eventually(async () => expect((await ann.type("z")).kind).toBe("refused"));
  expect(boardOf(ann)).toBe("_____ 1");
});

test("1,000 rooms that nobody joined give way", ({ box, redis }) =>
  expectUnusedRoomsToGiveWay(box, ...using(redis)));

test("Redis deletes a room when its time is up", async ({ box, redis }) => {
  const server = await startServer(box, ...using(redis));
  const [{ room }] = await startWord(box, [server, server, server], { seconds: 3600 });
  const startedAt = room.deadline - 3_600_000;
  expect(Number(redis.cli(`PEXPIRETIME hangman:room:${room.code}`))).toBe(
    startedAt + LIMITS.lifeMs,
  );
});
