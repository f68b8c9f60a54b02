import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { alphabetFor, matchChart, matchViewOf, replayChart, reportOf } from "../index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 200 });

const setup = (word) => ({
  word,
  mode: "list",
  rules: { maxMisses: 3, alphabet: alphabetFor("en") },
});
const started = (words, more) => ({
  type: "match.started",
  players: [""],
  deck: words.map(setup),
  ...more,
});
const duel = { players: ["", ""], duel: { lang: "en", misses: 3, clues: false } };
const NEXT = { type: "word.started", at: 1000 };
const GIVE_UP = { type: "round.conceded" };
const TIME_UP = { type: "time.expired" };
const guess = (letter) => ({ type: "letter.guessed", letter });
const viewAfter = (...events) => matchViewOf(replayChart(matchChart, events).state);

/** Each state that a front end passes, with the events accepted up to it. */
function play(start, wishes) {
  const history = [{ state: matchChart.step(matchChart.initial(), start), events: [start] }];
  for (const wish of wishes) {
    const { state, events } = history.at(-1);
    const next = matchChart.step(state, wish);
    if (next) history.push({ state: next, events: [...events, wish] });
  }
  return history;
}

const starts = fc
  .record({
    words: fc.uniqueArray(fc.stringMatching(/^[a-d]{1,3}$/), { minLength: 1, maxLength: 5 }),
    players: fc.constantFrom([""], ["A", "B"], ["A", "B", "C"]),
    seconds: fc.constantFrom(undefined, 5),
    survival: fc.boolean(),
  })
  .map(({ words, ...rules }) => started(words, rules));
const wishes = fc.array(
  fc.constantFrom(NEXT, NEXT, GIVE_UP, TIME_UP, ...[..."abcdyz"].map(guess)),
  {
    maxLength: 60,
    size: "max",
  },
);

describe("for any match", () => {
  test("replay equals play at every prefix", () => {
    fc.assert(
      fc.property(starts, wishes, (start, typed) => {
        for (const { state, events } of play(start, typed)) {
          expect(viewAfter(...JSON.parse(JSON.stringify(events)))).toEqual(matchViewOf(state));
        }
      }),
    );
  });

  test("the words come in the deck's order, a player each in turn, and score their chances left", () => {
    fc.assert(
      fc.property(starts, wishes, (start, typed) => {
        const { results, players } = matchViewOf(play(start, typed).at(-1).state);
        expect(results.map(({ word, player }) => [word, player])).toEqual(
          start.deck.slice(0, results.length).map(({ word }, at) => [word, at % players.length]),
        );
        for (const { seat, score } of players) {
          const wins = results.filter(({ player, won }) => won && player === seat);
          expect(score).toBe(wins.reduce((sum, { misses }) => sum + 3 - misses, 0));
        }
      }),
    );
  });

  test("the view tells nothing of a word that is not over", () => {
    fc.assert(
      fc.property(wishes, (typed) => {
        const seen = (secret) =>
          play(started(["ab", secret]), typed)
            .map(({ state }) => matchViewOf(state))
            .filter(({ results }) => results.length < 2);
        expect(seen("mop")).toEqual(seen("fig"));
      }),
    );
  });
});

test("a deadline follows from when its word started", () => {
  expect(viewAfter(started(["a"], { seconds: 30 }), NEXT).deadline).toBe(31_000);
});

test("a stopped clock keeps its time, and takes no move", () => {
  const stopped = [started(["a"], { seconds: 30 }), NEXT, { type: "clock.stopped", at: 11_000 }];
  expect(viewAfter(...stopped)).toMatchObject({ deadline: null, position: 1, isBetween: false });
  expect(viewAfter(...stopped, { type: "clock.started", at: 500_000 }).deadline).toBe(520_000);
  expect(replayChart(matchChart, [...stopped, guess("a")]).ok).toBe(false);
});

describe("teams", () => {
  const WORDS = { W: [NEXT, guess("a")], m: [NEXT, guess("z"), guess("a")], L: [NEXT, GIVE_UP] };
  const OUT = { survival: true, knockout: true };

  // W is won, m is won with a miss, L is lost, and a full stop ends the match.
  test.each([
    ["W.", 2, 4, {}, "0", []],
    ["mW.", 2, 4, {}, "01", [1]],
    ["mWW.", 2, 4, {}, "010", [1]],
    ["mWWm", 3, 4, {}, "0120", [1, 2]],
    ["WWL", 2, 3, { turns: [1, 1, 0] }, "110", [1]],
    ["WL", 2, 6, { survival: true }, "01", [0]],
    ["L.", 2, 6, OUT, "0", []],
    ["LL", 2, 6, OUT, "01", [0, 1]],
    ["LWWL", 2, 6, OUT, "0111", [1]],
    ["WLmLWL", 3, 9, OUT, "012022", [2]],
    ["WLmWm", 3, 6, OUT, "01202", [0, 2]],
    ["WLWW.", 3, 9, OUT, "0120", [0, 2]],
  ])(
    "%s by %i of %i words %j: turns %s, winners %j",
    (path, teams, size, rules, turns, winners) => {
      const players = [..."ABC"].slice(0, teams);
      const events = [...path].flatMap((sign) => WORDS[sign] ?? { type: "match.ended" });
      const view = viewAfter(started([..."a".repeat(size)], { players, ...rules }), ...events);
      expect(view).toMatchObject({ finished: true, winners });
      expect(view.results.map(({ player }) => player).join("")).toBe(turns);
      expect(winners.length === 0 || winners.includes(reportOf([view]).players[0].seat)).toBe(true);
    },
  );
});

test("a duel's point goes to the guesser, or else to the setter", () => {
  const word = { ...NEXT, setup: setup("a") };
  const { players } = viewAfter(started([], duel), word, guess("a"), word, GIVE_UP, word, GIVE_UP);
  expect(players.map(({ score }) => score)).toEqual([1, 2]);
});

test("a report has the best player and the hardest word first", () => {
  const events = [NEXT, guess("z"), guess("a"), NEXT, guess("b"), NEXT, GIVE_UP];
  const report = reportOf([
    viewAfter(started(["a", "b", "c"], { players: ["A", "B"] }), ...events),
  ]);
  expect(report.words.map(({ text }) => text)).toEqual(["c", "a", "b"]);
  expect(report.players.map(({ name, score, points }) => [name, score, points])).toEqual([
    ["B", 3, [null, null, 3]],
    ["A", 2, [0, 2, null]],
  ]);
});

test.each([
  ["bad-deck-size", started([])],
  ["bad-player-count", started(["a"], { players: [..."123456789"] })],
  ["same-name", started(["a"], { players: ["Ann", "ANN"] })],
  ["long-name", started(["a"], { players: ["x".repeat(31)] })],
  ["duel-needs-two", started([], { ...duel, players: [""] })],
  ["no-round", started(["a"]), guess("a")],
  ["unwinnable", started(["кот"]), NEXT],
  ["no-next-word", started([], duel), NEXT],
  ["no-next-word", started(["a"]), NEXT, GIVE_UP, NEXT],
  ["out-of-turn", started(["a", "b"], { survival: true }), NEXT, GIVE_UP, NEXT],
  ["no-time-limit", started(["a"]), NEXT, TIME_UP],
  ["no-time-limit", started(["a"]), NEXT, { type: "clock.stopped", at: 0 }],
  ["no-such-player", started(["a"], { turns: [1] })],
  ["no-such-player", started(["a"]), { type: "player.renamed", player: -1, name: "Ann" }],
])("an event that could not have happened is reported: %s", (reason, ...events) => {
  expect(replayChart(matchChart, events)).toEqual({
    ok: false,
    position: events.length - 1,
    reason,
  });
});
