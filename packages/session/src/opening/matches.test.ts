import { readFileSync } from "node:fs";
import { makeCode, parseCode } from "@hangman/challenge";
import { memoryJournal } from "@hangman/journal";
import { expect, test } from "vitest";
import { classReport } from "../../../classroom/src/index.ts";
import { open, wordsOfMatch } from "../../testing/harness.ts";

const ID = "match-20261230-235604-282udq";
const HOMEWORK = "6EXZ5HBPT8H3BERTPMMHXV031HTHH55E2XK22N1V5BFAT";

async function journalWith(fixture, change = (text) => text) {
  const text = readFileSync(new URL(`../../fixtures/${fixture}.jsonl`, import.meta.url), "utf8");
  const records = change(text).split("\n").filter(Boolean).map(JSON.parse);
  const journal = memoryJournal();
  await journal.append(ID, records);
  return journal;
}

const startOf = async ({ journal }, { id }) => (await journal.read(id))[0].event;

test.each([
  ["match-team-survival-1", [0], []],
  ["match-knockout-1", [0, 1, 1], [1]],
])("%s opens as it was played", async (fixture, turns, winners) => {
  const { match } = await open({ journal: await journalWith(fixture) }).run("resume", { id: ID });
  expect(match).toMatchObject({ finished: true, winners });
  expect(match.results.map(({ player }) => player)).toEqual(turns);
});

test("a stored spelling opens with its mistakes", async () => {
  const player = open({ journal: await journalWith("match-spelt-1") });
  const { match } = await player.run("resume", { id: ID });
  expect(match.results).toMatchObject([
    { word: "friend", won: true, helped: true, mistakes: [{ text: "fe" }] },
    { word: "necessary", won: false, mistakes: [] },
  ]);
});

test.each([
  ["match-from-bank-1", undefined],
  ["match-dealt-by-1", "easy"],
])("%s is played again as it was dealt, whatever the settings are", async (fixture, level) => {
  const settings = { list: "cat dog", misses: 3, evil: true, clues: true, level: "hard" };
  const player = open({ journal: await journalWith(fixture), settings });
  await player.run("resume", { id: ID });
  const again = await player.run("again");
  const { deck, dealtBy } = await startOf(player, again);
  expect(again.id).not.toBe(ID);
  expect(dealtBy.level).toBe(level);
  const alphabet = expect.objectContaining({ lang: "de", strict: true });
  expect(deck.map(({ category, rules }) => [category, rules])).toEqual(
    Array(2).fill(["Tiere", { maxMisses: 10, alphabet }]),
  );
});

test("a match's own rules outlast one playing again after another", async () => {
  const player = open();
  const rules = { rounds: 2, seconds: 30, misses: "auto", picture: "flower", noAdvice: true };
  await player.run("match", { players: ["Ann", "Ben"], ...rules });
  for (let time = 0; time < 2; time += 1) {
    await wordsOfMatch(player);
    expect(await startOf(player, await player.run("again"))).toMatchObject({
      players: ["Ann", "Ben"],
      seconds: 30,
      dealtBy: rules,
      deck: Array(2).fill({ art: "flower", rules: { noAdvice: true } }),
    });
  }
});

test.each([
  ["its own code", HOMEWORK],
  ["the same homework's newest code", makeCode(parseCode(HOMEWORK))],
])("a homework that was begun from a code of version 2 is found by %s", async (_, code) => {
  const player = open({ journal: await journalWith("homework-begun-1") });
  const { id, round } = await player.run("challenge", { code });
  expect([id, round.chancesLeft]).toEqual([ID, 7]);
});

test.each(['"rules":{', '"dealtBy":{'])(
  "a match with an unknown rule in %s is not opened",
  async (place) => {
    const withRule = (text) => text.replace(place, `${place}"rhymes":true,`);
    const player = open({ journal: await journalWith("match-dealt-by-1", withRule) });
    const { feedback, screen } = await player.run("resume", { id: ID });
    expect([screen, feedback.code]).toEqual(["menu", "log-newer"]);
  },
);

test("a homework with misses by length gives one report, in whatever order its words came", async () => {
  const entries = ["ox", "hippopotamus"].map((text) => ({ text, clue: null, category: null }));
  const rules = { misses: "auto" };
  const code = makeCode({ entries, title: null, isList: true, lang: "en", rules });
  const results = [];
  const firstLimits = new Set();
  for (const name of ["Ann", "Ben", "Cem", "Dee", "Eve", "Fay"]) {
    const pupil = open({ settings: { seed: name } });
    await pupil.run("challenge", { code, players: [name] });
    firstLimits.add((await pupil.run("next")).round.chancesLeft);
    await wordsOfMatch(pupil);
    results.push(pupil.view().report.code);
  }
  const { weeks, remarks } = await classReport([{ text: results.join("\n") }]);
  expect([firstLimits.size, weeks.map(({ works }) => works.size), remarks]).toEqual([2, [6], []]);
});
