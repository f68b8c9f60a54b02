import { themedAt } from "@hangman/words";
import { expect, test, vi } from "vitest";
import { open } from "../../testing/harness.ts";

/** A journal of rounds won (+) and lost (-), a minute apart. */
async function after(outcomes, lang = "en") {
  let minutes = 0;
  const now = () => new Date(2026, 2, 14, 9, minutes);
  const player = open({ now, settings: { word: "cat", lang } });
  for (const outcome of outcomes) {
    minutes += 1;
    await player.run("start");
    await player.type(outcome === "+" ? "=cat" : "!");
  }
  return player.journal;
}

async function nextWord(journal, settings = {}) {
  const player = open({ journal, settings });
  await player.run("start");
  return (await player.type("!")).round.word;
}

const wordsAt = (level) => themedAt(open().ports.loadBank, "en", level);

test.each([
  ["", "normal"],
  ["++", "hard"],
  ["-", "easy"],
  ["+++-", "normal"],
  ["----++", "normal"],
  ["++++++++++++--", "easy"],
])("after %j the next visit's word is %s, in a theme too", async (outcomes, level) => {
  for (const settings of [{}, { category: "animals" }]) {
    expect(await wordsAt(level)).toContain(await nextWord(await after(outcomes), settings));
  }
});

test("a level, a seed or another language does not follow the wins", async () => {
  expect(await wordsAt("easy")).toContain(await nextWord(await after("+++"), { level: "easy" }));
  expect(await wordsAt("normal")).toContain(await nextWord(await after("+++", "de")));
  const seeded = async (outcomes) => nextWord(await after(outcomes), { seed: "1" });
  expect(await seeded("+++")).toBe(await seeded("---"));
});

test("a deal reads only the last few rounds", async () => {
  const journal = await after("+".repeat(30));
  const [read, digests] = [vi.spyOn(journal, "read"), vi.spyOn(journal, "digests")];
  await open({ journal }).run("start");
  expect([read.mock.calls.length, digests.mock.calls.length]).toEqual([10, 0]);
});
