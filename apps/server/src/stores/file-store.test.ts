import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, vi } from "vitest";
import { describeEventStore } from "../../../../packages/journal/testing/store-contract.ts";
import { fileStore } from "./file-store.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, openSync: vi.fn(real.openSync), readFileSync: vi.fn(real.readFileSync) };
});

const test = base.extend({
  async stores({ task: _ }, use) {
    const folder = fs.mkdtempSync(join(tmpdir(), "hangman-store-"));
    const [one, other] = [1, 2].map(() => fileStore((id) => join(folder, id)));
    await use({ one, other, erase: () => fs.rmSync(join(folder, "a")) });
    fs.rmSync(folder, { recursive: true });
  },
});

describeEventStore("files", test);

test("a writer does not read its own log again", async ({ stores: { one } }) => {
  vi.clearAllMocks();
  for (const seq of [0, 1, 2]) expect(await one.append("a", [{ seq }])).toBe(true);
  expect(fs.readFileSync).not.toHaveBeenCalled();
});

test("a process that is overtaken between its look and its write has lost", async ({ stores }) => {
  const { one, other } = stores;
  await one.append("a", [{ seq: 0 }]);
  fs.openSync.mockImplementationOnce((...args) => {
    other.append("a", [{ seq: 1, by: "other" }]);
    return fs.openSync(...args);
  });
  expect(await one.append("a", [{ seq: 1, by: "one" }])).toBe(false);
  expect(await one.append("a", [{ seq: 2 }])).toBe(true);
  expect(await one.read("a", 1)).toEqual([{ seq: 1, by: "other" }, { seq: 2 }]);
});
