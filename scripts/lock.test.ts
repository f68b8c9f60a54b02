import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

// In a process of its own, because a lock that is never given up would block this one for good.
test.each([
  ["a process that has ended", 'require("node:child_process").spawnSync("true").pid'],
  ["an earlier process with the same id", "process.pid"],
])("a lock that was left by %s is taken over", (_, holder) => {
  const folder = mkdtempSync(join(tmpdir(), "hangman-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const lock = join(folder, "lock");
  const script = `require("node:fs").writeFileSync(process.argv[1], String(${holder}));
    require("./scripts/lock.cjs").withLock(process.argv[1], () => console.log("built"));`;
  const options = { encoding: "utf8", timeout: 60_000 };
  expect(execFileSync(process.execPath, ["-e", script, lock], options)).toBe("built\n");
  expect(existsSync(lock)).toBe(false);
});
