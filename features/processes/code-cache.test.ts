import { chmodSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseCatalogue } from "@hangman/messages";
import { expect } from "vitest";
import { ROOT } from "../drivers/program.ts";
import { expectPrinted, lines, test, WITHOUT_ROOTS_RIGHTS } from "./sandbox.ts";

const DIST = "package/apps/cli/dist";
const CACHES = `${DIST}/code-caches`;

// V8 leaves `cachedDataRejected` undefined when it is given no cache.
const SPY = `
  const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      if (!options.filename.endsWith("main.cjs")) return;
      const fate = { undefined: "none", true: "rejected", false: "used" }[this.cachedDataRejected];
      require("node:fs").writeFileSync(__dirname + "/fate", fate);
    }
  };`;

/** The files that a package has, last run by this Node. */
async function installed(box) {
  await box.output(["--version"], "", join(ROOT, "bin/hangman"));
  for (const part of ["bin", "apps/cli/dist"]) {
    cpSync(join(ROOT, part), box.path("package", part), { recursive: true });
  }
  box.hangman = box.path("package/bin/hangman");
}

/** Plays a round, and tells what became of the code cache. */
async function fateOfCache(box, { disguise = "", under = [] } = {}) {
  box.write("spy.cjs", SPY + disguise);
  const node = [...under, process.execPath, "--require", "./spy.cjs"];
  const [command, ...args] = [...node, box.hangman, "--word", "cat"];
  const run = await box.run(args, lines("2, =cat"), command);
  expectPrinted(run, "You win!");
  expect(run.stderr).toBe("");
  return box.read("fate");
}

const as = (owner, key, value) => `Object.defineProperty(${owner}, "${key}", { value: ${value} });`;

// The disguise does not reach child processes, so no cache is ever made for it.
test.for([
  ["release", as("process", "version", '"v20.0.0"')],
  ["V8", as("process.versions", "v8", '"11.3.244.8-node.1"')],
  ["build", as("process", "execPath", "__filename")],
  ["architecture", as("process", "arch", '"mips"')],
  ["platform", as("process", "platform", '"sunos"')],
])("a Node of another %s never meets this one's cache", async ([, disguise], { box }) => {
  await installed(box);
  expect(await fateOfCache(box)).toBe("used");
  expect(await fateOfCache(box, { disguise })).toBe("none");
});

test("another bundle of the same length never meets this one's cache", async ({ box }) => {
  await installed(box);
  const bundle = box.read(`${DIST}/main.cjs`).replaceAll(`"bye"`, `"bYe"`);
  const texts = `${DIST}/catalogues/en/game.json`;
  const { body } = JSON.parse(box.read(texts));
  box.write(texts, JSON.stringify({ body: [...body, ...parseCatalogue("bYe = Hej!").body] }));
  box.write(`${DIST}/main.cjs`, bundle.replace(/[0-9a-f]{16}$/, "0".repeat(16)));
  expectPrinted(await box.run([], "3\n"), "Hej!");
});

function removeCaches(box) {
  for (const name of readdirSync(box.path(CACHES)))
    rmSync(box.path(CACHES, name), { recursive: true });
}

test("a Node without a cache makes its own, and saves no round of that", async ({ box }) => {
  await installed(box);
  removeCaches(box);
  expect(await fateOfCache(box)).toBe("used");
  expect(readdirSync(box.path(CACHES))).toHaveLength(1);
  expect(await box.json("history")).toMatchObject([{ word: "cat" }]);
});

test("in a read-only package it plays without one", async ({ box }) => {
  await installed(box);
  removeCaches(box);
  chmodSync(box.path(CACHES), 0o555);
  expect(await fateOfCache(box, { under: WITHOUT_ROOTS_RIGHTS })).toBe("none");
});
