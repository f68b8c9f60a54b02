import { expect, test } from "vitest";
import { say } from "../../../messages/src/index.ts";
import { open } from "../../testing/harness.ts";

test("a word that is due later today is promised for a time, and is there then", async () => {
  let now = new Date(2026, 2, 14, 15, 29, 30);
  const { journal, run, type } = open({ now: () => now, settings: { word: "cat" } });
  await run("start");
  await type("!");
  async function practise(time) {
    now = time;
    const player = open({ journal, now: () => now, settings: { practice: true } });
    await player.run("start");
    return player;
  }
  await (await practise(now)).type("=cat");
  const told = async (time) => say((await practise(time)).view().feedback);
  expect(await told(now)).toContain("comes back on 2026-03-15.");
  expect(await told(new Date(2026, 2, 15, 9))).toContain("comes back today at 15:30.");
  expect((await practise(new Date(2026, 2, 15, 15, 30))).view().screen).toBe("playing");
});
