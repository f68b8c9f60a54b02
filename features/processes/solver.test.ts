import { expect } from "vitest";
import { expectRefusal, lines, test } from "./sandbox.ts";

const LIST = lines("cat, cab, can, man, dog");

test("one position", async ({ box }) => {
  box.write("list.txt", LIST);
  const advice = await box.json("solve", "_a_", "--missed", "m", "--words", "list.txt");
  expect(advice).toMatchObject({ letter: "c", candidates: 3 });
  expect(await box.output(["solve", "hang_an"])).toMatch(/^m\n/);
});

test("a stream goes on after a bad line", async ({ box }) => {
  box.write("list.txt", LIST);
  const printed = await box.output(
    ["solve", "-", "--words", "list.txt"],
    lines("_a_ m, cat, _a_ a, do_"),
  );
  expect(printed.match(/^./gm)).toEqual(["c", "!", "!", "g"]);
});

test.for([
  [["cat"], "complete"],
  [["_a_", "--missed", "a"], "missed"],
  [[""], "pattern"],
])("the position %j is refused", async ([position, cause], { box }) => {
  expectRefusal(await box.run(["solve", ...position]), cause);
});
