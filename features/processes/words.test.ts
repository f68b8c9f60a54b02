import { expect } from "vitest";
import { expectPrinted, expectRefusal, lines, test } from "./sandbox.ts";

async function expectLastWordsToDiffer(box, rounds) {
  const words = (await box.json("history")).slice(0, rounds).map(({ word }) => word);
  expect(new Set(words).size, words.join()).toBe(rounds);
}

test("a seed gives the same words in the same order, whatever has been played", async ({ box }) => {
  const input = lines("2, !").repeat(5);
  box.write("input", input);
  box.redirected(["--seed", "x"], { from: "input", to: "first" });
  expect(await box.output(["--seed", "x"], input)).toBe(box.read("first"));
  expect(await box.output(["--seed", "y"], input)).not.toBe(box.read("first"));
});

test("no word comes twice, across runs, until the list is used up", async ({ box }) => {
  box.write("list.txt", lines("ant, bee, cow, dog, elk"));
  for (let run = 1; run <= 10; run += 1) {
    await box.output(["--words", "list.txt"], lines("2, !"));
    if (run % 5 === 0) await expectLastWordsToDiffer(box, 5);
  }
});

test("a challenge's link carries its word and its rules", async ({ box }) => {
  const args = "challenge niño --lang es --clue child --misses 2 --site https://example.org/h/";
  const printed = (await box.output(args.split(" "))).trimEnd().split("\n");
  const link = printed.at(-1);
  expect(link).toBe(`https://example.org/h/#play=${printed[0]}`);
  const run = await box.run(["--code", link], lines("n, ?, x, y"));
  expectPrinted(run, "Word: n___", "Clue: child", "The correct word was: niño");
});

test("a cut code is refused", async ({ box }) => {
  const code = (await box.output(["challenge", "otter"])).trimEnd();
  expectRefusal(await box.run(["--code", code.slice(0, -2)]), "code");
});

test("a code carries a whole list", async ({ box }) => {
  box.write("list.txt", lines("ant, bee, cow"));
  const code = (await box.output(["challenge", "--words", "list.txt"])).trimEnd();
  await box.output(["--code", code], lines("!, 2, !, 2, !"));
  await expectLastWordsToDiffer(box, 3);
});

test("a date has the same word in every time zone, and today is the player's own", async ({
  box,
}) => {
  const printed = [];
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    box.variables.TZ = timeZone;
    printed.push(await box.output(["daily", "--no-save", "--date", "2026-10-25"], "!\n"));
    const today = () => new Date().toLocaleDateString("sv", { timeZone });
    const before = today();
    expect(await box.output(["daily"], "!\n")).toMatch(RegExp(`Hangman (${before}|${today()})`));
  }
  expect(printed[1]).toBe(printed[0]);
  expect(printed[0]).toContain("Hangman 2026-10-25");
});
