import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const BUILD = `require("./scripts/lock.cjs").withLock(lock, () => console.log("built"));`;
const endedProcess = () => `${spawnSync(process.execPath, ["-e", ""]).pid}`;

function lockLeftBy(holder) {
  const folder = mkdtempSync(join(tmpdir(), "hangman-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "lock"), holder);
  return join(folder, "lock");
}

const argumentsFor = (script, lock) => [
  "-e",
  `const [fs, lock] = [require("node:fs"), process.argv[1]]; ${script}`,
  lock,
];

// In a process of its own, because a lock that is never given up would block this one for good.
const run = (script, lock) =>
  execFileSync(process.execPath, argumentsFor(script, lock), { encoding: "utf8", timeout: 60_000 });

test.each([
  ["a process that has ended", ""],
  ["an earlier process with the same id", "fs.writeFileSync(lock, String(process.pid));"],
  ["a process that was killed as it took one over", 'fs.copyFileSync(lock, lock + ".takeover");'],
])("a lock that was left by %s is taken over", (_, before) => {
  const lock = lockLeftBy(endedProcess());
  expect(run(before + BUILD, lock)).toBe("built\n");
  expect(readdirSync(dirname(lock))).toEqual([]);
});

test("a lock that was left empty long ago is taken over", () => {
  const lock = lockLeftBy("");
  utimesSync(lock, 0, 0);
  expect(run(BUILD, lock)).toBe("built\n");
});

const STOP_AT_WAITING = 'Atomics.wait = () => { console.log("waits"); process.exit(); };';

test("a waiter that comes while another takes an abandoned lock over waits", () => {
  const lock = lockLeftBy(endedProcess());
  const second = JSON.stringify(argumentsFor(STOP_AT_WAITING + BUILD, lock));
  const first = `const { rmSync } = fs;
    let hasCome = false;
    fs.rmSync = (...args) => {
      if (!hasCome) require("node:child_process").spawnSync(process.execPath, ${second}, { stdio: "inherit" });
      hasCome = true;
      rmSync(...args);
    };`;
  expect(run(first + BUILD, lock)).toBe("waits\nbuilt\n");
});

test("a lock that was handed on just before its holder ended is left alone", () => {
  const handOn = `const { kill } = process;
    process.kill = (...args) => { fs.writeFileSync(lock, "${process.pid}"); kill(...args); };`;
  expect(run(STOP_AT_WAITING + handOn + BUILD, lockLeftBy(endedProcess()))).toBe("waits\n");
});
