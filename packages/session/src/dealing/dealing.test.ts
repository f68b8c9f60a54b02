import { memoryJournal } from "@hangman/journal";
import { LEVELS, wholeBank } from "@hangman/words";
import fc from "fast-check";
import { expect, test } from "vitest";
import { open, playing, wordsOfMatch } from "../../testing/harness.ts";

async function singleRounds(list, count, journal) {
  const words = [];
  for (let round = 0; round < count; round += 1) {
    words.push((await (await playing(list, { journal })).type("!")).round.word);
  }
  return words;
}

test("a list's words each come once, whatever another list has shared with it", async () => {
  for (let trial = 0; trial < 10; trial += 1) {
    const journal = memoryJournal();
    await singleRounds("ant bee cow dog elk fox", 6, journal);
    const second = "dog elk fox gnu hen owl";
    expect((await singleRounds(second, 6, journal)).sort().join(" ")).toBe(second);
  }
});

test("a match has as many words as asked for and there are, each once", async () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[a-z]{1,8}$/), { minLength: 1, maxLength: 25 });
  const asked = fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined });
  await fc.assert(
    fc.asyncProperty(lists, asked, fc.boolean(), async (list, rounds, survival) => {
      const player = open({ settings: { list: list.join(" ") } });
      const { id, warnings } = await player.run("match", { rounds, survival });
      const deck = (await player.journal.read(id))[0].event.deck.map(({ word }) => word);
      expect(new Set(deck).size).toBe(Math.min(rounds ?? list.length, list.length));
      expect([deck.length, warnings.length]).toEqual([
        new Set(deck).size,
        Number(rounds > list.length),
      ]);
      expect(list).toEqual(expect.arrayContaining(deck));
    }),
    { seed: 2026 },
  );
});

test("a short match takes the words that the last one left", async () => {
  const player = open({ settings: { list: "ant bee cow dog" } });
  await player.run("match", { rounds: 2 });
  const first = await wordsOfMatch(player);
  await player.run("match", { rounds: 2 });
  expect([...first, ...(await wordsOfMatch(player))].sort().join(" ")).toBe("ant bee cow dog");
});

test("a seed gives a bank's match the same ten words, whatever has been played", async () => {
  const journal = memoryJournal();
  async function seeded(seed) {
    const player = open({ journal, settings: { seed } });
    await player.run("match");
    return wordsOfMatch(player);
  }
  const words = await seeded("x");
  expect([words.length, await seeded("x")]).toEqual([10, words]);
  expect(await seeded("y")).not.toEqual(words);
});

test("a survival run has 5 easy words, then 10 normal ones, and then hard ones", async () => {
  const player = open({ settings: { lang: "es" } });
  const { id } = await player.run("match", { survival: true });
  const levels = new Map();
  for (const level of LEVELS) {
    const entries = await wholeBank(player.ports.loadBank, { lang: "es", level });
    for (const { text } of entries) levels.set(text, level[0]);
  }
  const { deck } = (await player.journal.read(id))[0].event;
  expect(deck.map(({ word }) => levels.get(word)).join("")).toMatch(/^e{5}n{10}h{85}$/);
});

test("a match of another list leaves the settings' words as they were", async () => {
  const player = open({ settings: { word: "walrus" } });
  await player.run("match", { list: "cat" });
  expect(await wordsOfMatch(player)).toEqual(["cat"]);
  await player.run("start");
  expect((await player.type("!")).round.word).toBe("walrus");
});

test("an evil round has no clue, which a swap would make untrue", async () => {
  const player = open({ settings: { evil: true, clues: true } });
  for (const kind of ["start", "match"]) {
    expect((await player.run(kind)).round).toMatchObject({ clue: null, hasHiddenClue: false });
  }
});
