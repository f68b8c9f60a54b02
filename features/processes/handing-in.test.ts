import { parseCode } from "@hangman/challenge";
import { expect } from "vitest";
import { expectRefusal, test } from "./sandbox.ts";
import { expectBoxToSurvive } from "./serving-boxes.ts";
import { startServer } from "./serving-rooms.ts";

const FORM = "https://forms.example/f?a=RESULT&b=1";

test("a class hands in at once, and its box outlives kill -9", async ({ box }) => {
  await expectBoxToSurvive(box, [await startServer(box)]);
});

test("a pupil in a terminal is told where to hand in", async ({ box }) => {
  box.write("words.txt", "ox\n");
  const code = (await box.output(["challenge", "--words", "words.txt", "--hand-in", FORM])).trim();
  expect(parseCode(code).handIn).toBe(FORM);
  const played = await box.output(["--code", code, "--name", "Ann"], "=ox\n");
  const [result] = /^HR\S+/m.exec(played);
  const told = `open this form at forms.example and send it:\n${FORM.replace("RESULT", result)}\n`;
  expect(played).toContain(told);
  expect(await box.output(["report"])).toContain(told);
});

test.for([
  [["challenge", "--hand-in", "javascript:alert('RESULT')"], "is neither a link"],
  [["pack", "a.html", "--hand-in", "https://forms.example/f"], "has no place for the result"],
])("%j is refused", async ([args, cause], { box }) => {
  box.write("words.txt", "ox\n");
  expectRefusal(await box.run([...args, "--words", "words.txt"]), cause);
});
