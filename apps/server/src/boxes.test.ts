import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "vitest";
import { askForBox, codes, collect, leave, openBox, SECRET } from "../testing/boxes.ts";
import { TestServer } from "../testing/harness.ts";
import { BOXES, Boxes, boxIdOf } from "./boxes.ts";
import { LIMITS } from "./limits.ts";
import { folderStore } from "./stores/files.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads the pattern.
  async server({}, use) {
    const server = await new TestServer().start();
    await use(server);
    await server.close();
  },
});
const [ann, ben] = codes(2);
const fileOf = ({ folder }) => join(folder, "boxes", `${boxIdOf(SECRET)}.jsonl`);

test("a box gives what is new, even if the clock goes back, and each result once", async ({
  server,
}) => {
  const id = await openBox(server);
  await leave(server, id, ann);
  const { until } = await collect(server);
  server.time -= 60_000;
  expect([await leave(server, id, ben), await leave(server, id, ann)]).toEqual([200, 200]);
  expect(await openBox(server)).toBe(id);
  expect((await collect(server, until)).codes).toEqual([ben]);
  expect((await collect(server)).codes).toEqual([ann, ben]);
});

test("what a link holds reads nothing, and the server keeps no secret", async ({ server }) => {
  const id = await openBox(server);
  await leave(server, id, ann);
  expect(await collect(server, "", id)).toBeNull();
  expect((await fetch(`${server.site}boxes/${id}`)).status).toBe(404);
  expect(readFileSync(fileOf(server), "utf8")).toContain(ann);
  expect(readFileSync(fileOf(server), "utf8")).not.toContain(SECRET);
});

test("only a result's code, in a box that was opened, is taken", async ({ server }) => {
  const id = await openBox(server);
  expect(await leave(server, id, "hello")).toBe(400);
  expect(await leave(server, id, codes(1, LIMITS.bytesInAResult)[0])).toBe(413);
  expect(await leave(server, "0".repeat(32), ann)).toBe(404);
  expect(await leave(server, "no.box", ann)).toBe(404);
  expect((await collect(server)).codes).toEqual([]);
});

test("a full box refuses, but still owns to what it has", async ({ server }) => {
  const [id, long] = [await openBox(server), codes(67, 60_000)];
  for (const code of long.slice(0, -1)) expect(await leave(server, id, code)).toBe(200);
  expect(await leave(server, id, long.at(-1))).toBe(507);
  expect(await leave(server, id, long[0])).toBe(200);
});

test("with a host key, opening a box needs it and handing in does not", async ({ server }) => {
  await server.restart({ hostKey: "sesame" });
  expect((await askForBox(server)).status).toBe(401);
  expect(await leave(server, await openBox(server, SECRET, "sesame"), ann)).toBe(200);
});

test("an address opens only so many boxes", async ({ server }) => {
  for (let count = 0; count < LIMITS.newBoxes.tries; count += 1) await openBox(server);
  expect((await askForBox(server)).status).toBe(429);
});

test("a box lives from its last result on", async ({ server }) => {
  const logs = folderStore(server.folder).logs(BOXES);
  const boxes = new Boxes(logs);
  await boxes.open("a");
  server.time += LIMITS.boxLifeMs - 1;
  await boxes.leave("a", ann);
  server.time += LIMITS.boxLifeMs - 1;
  expect(await logs.sweep()).toEqual(["a"]);
  server.time += 1;
  expect(await logs.sweep()).toEqual([]);
  expect(await boxes.leave("a", ben)).toBe("gone");
});

test("a box of format 1 opens", async ({ server }) => {
  copyFileSync(new URL("../fixtures/box-1.jsonl", import.meta.url), fileOf(server));
  expect((await collect(server)).codes).toEqual([expect.stringMatching(/^HR\d+-/)]);
});
