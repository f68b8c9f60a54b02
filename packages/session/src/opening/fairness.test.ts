import { findResults, makeCode } from "@hangman/challenge";
import { matchViewOf } from "@hangman/engine";
import { readHistory, survivalBests } from "@hangman/journal";
import { expect, test } from "vitest";
import { open } from "../../testing/harness.ts";

const LIST = "ox cat frog horse rabbit";
const homework = (rules) => {
  const entries = LIST.split(" ").map((text) => ({ text, clue: null, category: null }));
  return makeCode({ title: null, lang: "en", isList: true, entries, rules });
};

async function win(player) {
  const { length } = player.view().round.cells;
  await player.type(`=${LIST.split(" ").find((word) => word.length === length)}`);
  return player.run("next");
}

test.each([
  ["match", undefined, 3, undefined, 9, []],
  ["match", undefined, 2, 5, 4, [{ count: 4, wanted: 5 }]],
  ["match", undefined, 3, 1, 3, [{ count: 3, wanted: 1 }]],
  ["match", LIST, 2, undefined, 4, [{ count: 4, wanted: 5 }]],
  ["match", LIST, 2, 20, 4, [{ count: 4, wanted: 20 }]],
  ["match", LIST, 1, undefined, 5, []],
  ["duel", undefined, 2, 3, 4, [{ count: 4, wanted: 3 }]],
  ["duel", undefined, 2, undefined, null, []],
])(
  "a %s of %s for %i, asked for %s words, has %s",
  async (type, list, teams, rounds, total, told) => {
    const players = [..."ABC"].slice(0, teams);
    const { match, warnings } = await open({ settings: { list } }).run(type, { players, rounds });
    expect([match.total, warnings.map(({ values }) => values)]).toEqual([total, told]);
  },
);

test("a knockout's result code replays with the same turns", async () => {
  const player = open();
  await player.run("challenge", { code: homework({}), players: ["A", "B"], survival: true });
  await player.run("next");
  await player.type("!");
  await player.run("next");
  await win(player);
  const { report, match } = await player.type("!");
  const { results } = matchViewOf([...findResults(report.code)][0].result.match);
  expect([results, results.map(({ player }) => player)]).toEqual([match.results, [0, 1, 1]]);
});

test("the menu stops a clock where it stands, and a crash at the last move", async () => {
  const player = open({ settings: { list: LIST } });
  await player.run("match", { seconds: 30 });
  player.clock.increment(10_000);
  expect((await player.run("menu")).screen).toBe("menu");
  player.clock.increment(600_000);
  expect((await player.run("resume")).secondsLeft).toBe(20);
  player.clock.increment(5_000);
  await player.type("z");
  player.stop();
  const nextDay = open({ journal: player.journal });
  nextDay.clock.increment(86_400_000);
  expect(await nextDay.run("resume")).toMatchObject({ screen: "playing", secondsLeft: 15 });
});

test("a reload gives no time back", async () => {
  const player = open({ settings: { list: LIST } });
  await player.run("match", { seconds: 30 });
  const lastSeen = async () => player.ports.now().getTime() + 12_000;
  const reloaded = open({ journal: player.journal, lastSeen });
  reloaded.clock.increment(15_000);
  expect((await reloaded.run("resume")).secondsLeft).toBe(18);
});

test("a review stops the clock of the word that it covers", async () => {
  const player = open({ settings: { list: LIST } });
  await player.run("match", { seconds: 30 });
  await win(player);
  await player.run("review");
  player.clock.increment(600_000);
  expect(await player.run("back")).toMatchObject({ screen: "playing", secondsLeft: 30 });
});

test("a challenge's clock runs on", async () => {
  const player = open();
  await player.run("challenge", { code: homework({ seconds: 30 }) });
  await player.run("next");
  await player.run("menu");
  player.clock.increment(31_000);
  expect((await player.run("resume")).round.timedOut).toBe(true);
});

test("a survival's best is the most words of the same player under the same rules", async () => {
  const player = open({ settings: { list: LIST } });
  async function run(words, options) {
    await player.run("match", { survival: true, players: ["Ann"], ...options });
    for (let word = 0; word < words; word += 1) await win(player);
    return (await player.type("!")).match.best;
  }
  expect([
    await run(3),
    await run(1, { players: ["Ben"] }),
    await run(2, { seconds: 60 }),
    await run(1, { misses: 9 }),
    await run(1, { clues: true }),
    await run(2, { players: ["ANN"] }),
  ]).toEqual([0, 0, 0, 0, 0, 3]);
  const bests = survivalBests((await readHistory(player.journal)).matches);
  expect(bests.map(({ players }) => players[0].won)).toEqual([3, 2, 1, 1, 1]);
});

test("a duel is kept from its start, and is not listed if it ends before a word", async () => {
  const player = open();
  const { id } = await player.run("duel", { players: ["Ann", "Ben"] });
  const later = open({ journal: player.journal });
  const { screen, match } = await later.run("resume", { id });
  expect([screen, match.players[1].name]).toEqual(["setting", "Ben"]);
  await later.run("end");
  expect((await readHistory(player.journal)).matches).toEqual([]);
});
