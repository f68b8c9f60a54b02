import { expect } from "vitest";
import { expectRefusal } from "../processes/sandbox.ts";
import {
  boardOf,
  eventually,
  expectAll,
  expectToOutlastFault,
  seat,
  startRelay,
  startServer,
  startWord,
} from "../processes/serving-rooms.ts";
import { freePort, startRedis, test, twoServers, using } from "./redis.ts";

/** As a player would, who is told to try again. */
const guess = (player, letter) =>
  eventually(async () => expect((await player.type(letter)).kind).not.toBe("failed"));

test("a Redis that is out of memory is reported once", ({ box, redis }) => {
  const fail = () => redis.cli("CONFIG SET maxmemory 1");
  const mend = () => redis.cli("CONFIG SET maxmemory 64mb");
  return expectToOutlastFault(box, { fail, mend, cause: "OOM" }, ...using(redis));
});

test("a Redis that is read-only is reported once", async ({ box, redis }) => {
  const { port } = await startRelay(box, null);
  const fail = () => redis.cli(`REPLICAOF 127.0.0.1 ${port}`);
  const mend = () => redis.cli("REPLICAOF NO ONE");
  await expectToOutlastFault(box, { fail, mend, cause: "READONLY" }, ...using(redis));
});

test("when Redis comes back from an older snapshot, every server goes on from it", async ({
  box,
  redis,
}) => {
  const [one, other] = await twoServers(box, redis);
  const [host, ann, ben] = await startWord(box, [one, one, other]);
  await ann.type("t");
  redis.cli("SAVE");
  await ann.type("z");
  const cem = await seat(box, other, { code: host.room.code, name: "Cem" });
  await eventually(() => expect(host.room.players).toHaveLength(3));

  // The first server sleeps until the log is as long again as it knew it.
  one.child.kill("SIGSTOP");
  await redis.stop();
  await startRedis(box, redis.port);
  for (const letter of "oe") await guess(ben, letter);
  one.child.kill("SIGCONT");

  await guess(ann, "r");
  expect([ann, ben].map(boardOf)).toEqual(["_tt_r 0", "o__e_ 0"]);
  await expectAll([cem], { connection: "ended" });
  await Promise.all([ann, ben].map((player) => guess(player, "=otter")));
  await expectAll([host, ann, ben], { state: "finished", players: [{ score: 6 }, { score: 6 }] });
});

test("after a failover, the server finds the new primary", async ({ box, redis }) => {
  redis.cli("CONFIG SET repl-diskless-sync-delay 0");
  const replica = await startRedis(box, await freePort(), "--replicaof", "127.0.0.1", redis.port);
  await eventually(() => expect(replica.cli("INFO")).toContain("master_link_status:up"));
  const relay = await startRelay(box, redis.port);
  const [one, other] = await twoServers(box, relay);
  const [host, ann] = await startWord(box, [one, other, other]);
  relay.target = replica.port;
  redis.cli("FAILOVER");
  await eventually(() => expect(replica.cli("ROLE")).toMatch(/^master/));
  await guess(ann, "z");
  await expectAll([host], { progress: [{ board: { misses: 1 } }, {}] });
});

test("a connection to Redis that has gone silent is replaced", async ({ box, redis }) => {
  const relay = await startRelay(box, redis.port);
  const server = await startServer(box, ...using(relay));
  const [, ann] = await startWord(box, [server, server, server]);
  relay.silence();
  await guess(ann, "t");
  expect(boardOf(ann)).toBe("_tt__ 0");
  // The silent connection still counts.
  const listeners = () => redis.cli(`PUBSUB NUMSUB hangman:room:${ann.room.code}`);
  await eventually(() => expect(listeners()).toMatch(/\n2\n$/));
});

const serveOn = (box, url) => box.run(["serve", "--port", "0", "--redis", url]);

test("Redis Cluster is refused at the start", async ({ box }) => {
  const cluster = ["--cluster-enabled", "yes", "--cluster-port", await freePort()];
  const redis = await startRedis(box, await freePort(), ...cluster);
  redis.cli("CLUSTER ADDSLOTSRANGE 0 16383");
  await eventually(() => expect(redis.cli("CLUSTER INFO")).toContain("cluster_state:ok"));
  expectRefusal(await serveOn(box, using(redis)[1]), "Redis Cluster is not supported.");
});

test.for([
  [">sesame &* +@all -publish", "publish"],
  [">sesame resetchannels +@all", "channel"],
  [">sesame &* +@all -subscribe", "subscribe"],
  [">barley &* +@all", "WRONGPASS"],
])("a user with the rights %s is refused at the start", async ([rights, cause], { box, redis }) => {
  redis.cli(`ACL SETUSER game on ~* ${rights}`);
  const run = await serveOn(box, `redis://game:sesame@127.0.0.1:${redis.port}`);
  expectRefusal(run, cause);
  expect(run.stderr).not.toContain("sesame");
});

test("after a restart, a room's log is read once, however many return", async ({ box, redis }) => {
  const first = await startServer(box, ...using(redis));
  const [{ room }] = await startWord(box, [first, first, first]);
  const join = (_, n) => seat(box, first, { code: room.code, name: `Pupil ${n}` });
  const pupils = await Promise.all(Array.from({ length: 30 }, join));
  await first.stop();
  const second = await startServer(box, ...using(redis));
  redis.cli("CONFIG SET slowlog-log-slower-than 0 slowlog-max-len 10000");
  // Its answer is held back, so that all ask while the room is still being loaded.
  redis.cli("CLIENT PAUSE 1000");
  const back = await Promise.all(pupils.map(({ greeting }) => seat(box, second, greeting)));
  await expectAll(back, { connection: "open" });
  expect(redis.cli("SLOWLOG GET -1").match(/xrange\n.*\n1-0\n/g)).toHaveLength(1);
});
