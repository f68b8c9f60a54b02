import { execFileSync, spawnSync } from "node:child_process";
import { expect } from "vitest";
import { Relay } from "../drivers/relay.ts";
import { test as base } from "../processes/sandbox.ts";
import { eventually, startServer } from "../processes/serving-rooms.ts";

if (spawnSync("redis-server", ["--version"]).error)
  throw new Error("These tests need redis-server on the PATH. Debian's package has that name.");

export const using = ({ port }) => ["--redis", `redis://127.0.0.1:${port}`];

export const twoServers = (box, redis) =>
  Promise.all([1, 2].map(() => startServer(box, ...using(redis))));

/** It was free a moment before. */
export async function freePort() {
  const probe = await new Relay().start();
  await probe.stop();
  return probe.port;
}

/** A Redis on loopback whose memory is capped, with `cli` to send it a command. */
export async function startRedis(box, port, ...more) {
  const settings = `--bind 127.0.0.1 --port ${port} --maxmemory 64mb --maxmemory-clients 64mb`;
  const program = box.start([...settings.split(" "), "--save", "", ...more], "redis-server");
  await eventually(() => expect(program.stdout).toContain("Ready to accept connections"));
  const cli = (command) =>
    String(execFileSync("redis-cli", `-h 127.0.0.1 -p ${port} ${command}`.split(" ")));
  return Object.assign(program, { port, cli });
}

export const test = base.extend({
  redis: async ({ box }, use) => use(await startRedis(box, await freePort())),
});
