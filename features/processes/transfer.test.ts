import { existsSync } from "node:fs";
import { expect } from "vitest";
import { expectRefusal, lines, test } from "./sandbox.ts";

test("importing twice changes nothing, and a longer copy extends the shorter", async ({ box }) => {
  await box.play("cat", "c");
  await box.output(["export", "short"]);
  await box.output(["resume"], lines("a, t"));
  box.redirected(["export"], { to: "long" });
  box.variables.HANGMAN_HOME = "elsewhere";
  for (const [file, counts] of [
    ["short", "1 new, 0 extended, 0 already here"],
    ["long", "0 new, 1 extended, 0 already here"],
    ["long", "0 new, 0 extended, 1 already here"],
    ["short", "0 new, 0 extended, 1 already here"],
  ]) {
    expect(await box.output(["import", file])).toBe(`Rounds imported: ${counts}.\n`);
  }
  expect(await box.output(["export"])).toBe(box.read("long"));
});

test.for(["export backup", "import backup", "erase --yes"])(
  "with --no-save, %s is refused and the backup stays",
  async (command, { box }) => {
    await box.play("cat", "!");
    await box.output(["export", "backup"]);
    const run = await box.run([...command.split(" "), "--no-save"]);
    expectRefusal(run, "--no-save cannot be used with");
    expect(await box.output(["export"])).toBe(box.read("backup"));
  },
);

const inThirdRow = (before, after) => (rows) =>
  rows.with(2, rows[2].replace(before, after)).join("");

test.for([
  ["cut short", (rows) => rows.slice(0, 2).join("")],
  ["cut short or damaged", (rows) => rows.join("").slice(0, -9)],
  ["not a Hangman export", (rows) => rows.slice(-2).join("")],
  ["invalid id", inThirdRow('"id":"', '"id":"../../')],
  ["could not have happened", inThirdRow('Misses":6', 'Misses":0')],
])("a wrong file changes nothing: %s", async ([cause, damage], { box }) => {
  await box.play("cat", "!");
  await box.play("dog", "!");
  await box.output(["export", "good"]);
  box.write("bad", damage(box.read("good").split(/(?<=\n)/)));
  box.variables.HANGMAN_HOME = "elsewhere";
  expectRefusal(await box.run(["import", "bad"]), cause);
  expect(existsSync(box.path("elsewhere"))).toBe(false);
});

test("a good file is not blamed when there is no place to save it", async ({ box }) => {
  await box.play("cat", "!");
  await box.output(["export", "good"]);
  box.variables.HANGMAN_HOME = "/dev/null/home";
  expectRefusal(
    await box.run(["import", "good"]),
    "hangman: /dev/null/home: Part of the path is a file",
  );
});
