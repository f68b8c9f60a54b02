import { expect, test } from "vitest";
import { say } from "../../../messages/src/index.ts";
import { open } from "../../testing/harness.ts";

/** A player on a later visit, after losing these words. */
async function afterLosing(words, clock) {
  const { journal } = open();
  for (const word of words) {
    const player = open({ journal, now: () => clock.now, settings: { word } });
    await player.run("start");
    await player.type("!");
    clock.now = new Date(clock.now.getTime() + 1000);
  }
  return open({ journal, now: () => clock.now });
}

test("a word that was won in the evening is due the next morning", async () => {
  const clock = { now: new Date(2026, 2, 14, 21) };
  const { run, type } = await afterLosing(["cat"], clock);
  await run("practise");
  await type("=cat");
  expect(say((await run("again")).feedback)).toContain("comes back on 2026-03-15.");
  clock.now = new Date(2026, 2, 15, 7);
  expect((await run("practise")).screen).toBe("playing");
});

test("the word whose answer has just shown waits for another word", async () => {
  const clock = { now: new Date(2026, 2, 14, 21) };
  const { run, type } = await afterLosing(["cat"], clock);
  await run("practise");
  await type("!");
  expect((await run("again")).feedback.code).toBe("just-seen");
  await run("start");
  await type("!");
  await run("practise");
  expect((await type("!")).round.word).toBe("cat");
});

test("the rest is over after ten minutes", async () => {
  const clock = { now: new Date(2026, 2, 14, 21) };
  const { run } = await afterLosing(["cat"], clock);
  await run("review");
  expect((await run("practise")).feedback.code).toBe("just-seen");
  clock.now = new Date(2026, 2, 14, 21, 11);
  expect((await run("practise")).screen).toBe("playing");
});
