import { patternOf } from "@hangman/engine";
import { memoryJournal } from "@hangman/journal";
import { afterAll, describe, expect, test } from "vitest";
import { arrowsOf, nameOf, walker } from "../testing/arrows.ts";
import { guessesIn, open, playing, unreliable } from "../testing/harness.ts";
import { perform, sessionMachine } from "./index.ts";

const { walked, inspect } = walker();
afterAll(() => {
  const missed = arrowsOf(sessionMachine).filter((arrow) => !walked.has(arrow));
  expect(missed.map(nameOf)).toEqual([]);
});

const real = open().ports;
const broken = () => Promise.reject(new Error("It broke."));
const start = (own = {}) => playing("cat", { inspect, ...own });
const guess = (typed) => ({ type: "move", typed });

/** Work that waits until it is let go. */
function held(work) {
  let release = () => {};
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  return [(...args) => gate.then(() => work(...args)), release];
}

const BUSY_WITH = {
  words() {
    const [openList, release] = held(real.openList);
    const player = open({ inspect, openList, settings: { list: "cat" } });
    player.send({ type: "start" });
    return [player, release];
  },
  async journal() {
    const journal = memoryJournal();
    const [append, release] = held(journal.append);
    const player = open({ inspect, journal: { ...journal, append }, settings: { list: "cat" } });
    player.send({ type: "start" });
    return [player, release];
  },
  async solver() {
    const [evilWord, release] = held(real.solver.evilWord);
    const player = await start({ solver: { ...real.solver, evilWord }, settings: { evil: true } });
    player.send(guess("c"));
    return [player, release];
  },
};

test.each([
  ["words", guess("a"), "words", "playing", "_a_", ["a"]],
  ["words", { type: "start" }, "words", "playing", "___", [""]],
  ["words", { type: "howto" }, null, "howto", null, []],
  ["words", { type: "guessing" }, "words", "shape", null, []],
  ["journal", guess("a"), "journal", "playing", "_a_", ["a"]],
  ["journal", { type: "menu" }, "journal", "menu", null, [""]],
  ["solver", guess("a"), "solver", "playing", "ca_", ["ca"]],
  ["solver", { type: "menu" }, null, "menu", null, [""]],
])("while it waits for the %s, %o", async (work, command, waitsFor, screen, pattern, saved) => {
  const [player, release] = await BUSY_WITH[work]();
  await expect.poll(() => player.view().waitingFor).toBe(work);
  player.send(command);
  expect(player.view().waitingFor).toBe(waitsFor);
  release();
  const view = await perform(player.session);
  expect([view.screen, view.round && patternOf(view.round)]).toEqual([screen, pattern]);
  expect(await guessesIn(player.journal)).toEqual(saved);
});

describe("work that fails is said, and costs nothing", () => {
  test.each([
    ["advice", "?"],
    ["an evil host's word", "z"],
  ])("%s", async (_, typed) => {
    const solver = { advise: broken, evilWord: broken };
    const { feedback, round } = await (await start({ solver, settings: { evil: true } })).type(
      typed,
    );
    expect([feedback.kind, round.attempts, round.helped]).toEqual(["failed", [], false]);
  });

  test("an evil host that stays silent", async () => {
    const [player] = await BUSY_WITH.solver();
    player.clock.increment(8_000);
    expect(player.view()).toMatchObject({
      feedback: { code: "host-silent" },
      round: { attempts: [] },
    });
  });

  test("opening", async () => {
    const view = await (await start()).run("resume", { id: "none" });
    expect(view).toMatchObject({ screen: "playing", feedback: { code: "no-such-log" } });
  });

  test("the coach", async () => {
    const player = await start({ solver: { advise: broken } });
    await player.type("a", "!");
    const view = await player.run("review");
    expect(view).toMatchObject({ feedback: { kind: "failed" }, review: { notes: null } });
  });

  test("saving", async () => {
    const journal = unreliable(memoryJournal());
    const player = await start({ journal });
    journal.isFailing = true;
    const { round, warnings } = await player.type("a", "t");
    expect([patternOf(round), warnings.map(({ code }) => code)]).toEqual(["_at", ["not-saving"]]);
  });
});

test("advice is a saved move", async () => {
  const { feedback, round } = await (await start()).type("?");
  expect([feedback.code, round.helped]).toEqual(["advice-given", true]);
});

test("the coach thinks once, however the review is stepped through meanwhile", async () => {
  let verdicts = 0;
  const [missesOn, release] = held(async () => (verdicts += 1));
  const player = await start({ solver: { ...real.solver, missesOn } });
  await player.type("a", "!");
  player.send({ type: "review" });
  await expect.poll(() => player.view().waitingFor).toBe("solver");
  player.send({ type: "step", to: 9 });
  release();
  const { review } = await perform(player.session);
  expect([review.index, review.verdict.code, verdicts]).toEqual([2, "coach-verdict", 1]);
});

test("a clock stands still while nobody watches", async () => {
  const player = open({ inspect, settings: { list: "cat dog" } });
  player.watch(false);
  await player.run("match", { seconds: 30 });
  for (const left of [30, 20]) {
    player.clock.increment(600_000);
    player.watch(true);
    expect(await perform(player.session)).toMatchObject({ screen: "playing", secondsLeft: left });
    player.clock.increment(10_000);
    player.watch(false);
    await perform(player.session);
  }
});

test("a deadline ends the word by itself, and also where the timer slept", async () => {
  const player = open({ inspect, settings: { list: "cat dog" } });
  await player.run("match", { seconds: 1 });
  player.clock.increment(1_000);
  expect((await perform(player.session)).round.timedOut).toBe(true);
  await player.run("next");
  const { now } = player.ports;
  player.ports.now = () => new Date(now().getTime() + 2_000);
  expect((await player.type("a")).round).toMatchObject({ timedOut: true, attempts: [] });
});
