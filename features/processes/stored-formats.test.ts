import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { expectPrinted, expectRefusal, lines, test } from "./sandbox.ts";
import { eventually, startServer } from "./serving-rooms.ts";

const inRepository = (path) => new URL(`../../${path}`, import.meta.url);
const homeFrom = (box, fixture) =>
  cpSync(inRepository(fixture), box.path("home"), { recursive: true });

test("the rounds and matches of version 1 open whole", async ({ box }) => {
  homeFrom(box, "packages/journal/fixtures/format-1");
  const { stdout, stderr } = await box.run(["history", "--json"]);
  expect([JSON.parse(stdout).length, stderr]).toEqual([16, ""]);
});

test("a kept list of version 1 opens whole", async ({ box }) => {
  homeFrom(box, "features/fixtures/terminal-home-1");
  expect((await box.json("words", "Woche 3")).entries).toEqual([
    { text: "der Bär", clue: "Er brummt", category: "Tiere" },
    { text: "die Eiche", clue: null, category: null },
  ]);
  // Its article is given, and its accents are strict.
  const run = await box.run(["--words", "Woche 3", "--category", "Tiere"], lines("2, a, b"));
  expectPrinted(run, "der b__ Misses: a");
});

test("a seat of version 1 leads back into a locked room", async ({ box }) => {
  homeFrom(box, "features/fixtures/terminal-home-1");
  const log = readFileSync(inRepository("apps/server/fixtures/room-1.jsonl"), "utf8");
  const times = /(?<="at":)\d+/g;
  const age = Date.now() - Number(log.match(times).at(-1));
  mkdirSync(box.path("home/rooms"));
  box.write(
    "home/rooms/BCDFGH.jsonl",
    log.replace(times, (time) => `${Number(time) + age}`),
  );
  const { site } = await startServer(box);
  const join = ["join", "BCDFGH", "--server", site, "--name"];
  expectRefusal(await box.run([...join, "Zed", "--no-save"]), "locked");
  const ann = box.start([...join, "Ann"]);
  await eventually(() => expect(ann.stdout, ann.stderr).toContain("Room BCDFGH"));
});
