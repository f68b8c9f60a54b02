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

test.for([
  [["_ i _ a _ _ e"]],
  [["_", "i", "_", "a", "_", "_", "e"]],
  [["-i-a--e"]],
  [["--", "-i-a--e"]],
  [["--lang", "en", "-i-a--e"]],
  [["--sa--e"]],
  [["?i?a??e"]],
  [[".i.a..e"]],
])("the pattern %j lists the words that fit", async ([pattern], { box }) => {
  box.write("list.txt", lines("disable, miracle, monster"));
  const printed = await box.output(["solve", "--words", "list.txt", ...pattern]);
  const words = pattern[0] === "--sa--e" ? "disable" : "disable, miracle";
  expect(printed).toMatch(new RegExp(`^[a-z]\\n[^]*\\nWords that fit: ${words}\\n$`));
});

test("a mistyped option beside a pattern is still refused", async ({ box }) => {
  expectRefusal(await box.run(["solve", "--jsno", "_a_"]), "--jsno");
});

test("the text names some of many words, and the JSON all", async ({ box }) => {
  const { candidates, words, pattern } = await box.json("solve", "-a--");
  expect([words.length, pattern]).toEqual([candidates, "_a__"]);
  expect(await box.output(["solve", "-a--"])).toContain(
    `${words[39]}, and ${candidates - 40} more\n`,
  );
});
