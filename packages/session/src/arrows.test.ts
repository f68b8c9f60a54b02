import { alphabetFor, guessingMachine, machine, matchMachine } from "@hangman/engine";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { getAdjacencyMap, getShortestPaths } from "xstate/graph";
import { arrowsOf, nameOf, walker } from "../testing/arrows.ts";

const setup = {
  word: "a",
  mode: "word",
  clue: "A letter",
  rules: { maxMisses: 1, alphabet: alphabetFor("en") },
};
const cued = { ...setup, rules: { ...setup.rules, say: true, look: true } };
const MOVES = [
  { type: "word.covered" },
  { type: "voice.failed" },
  ...[..."az"].map((letter) => ({ type: "letter.guessed", letter })),
  { type: "answer.tried", answer: "a" },
  { type: "hint.given", hint: { kind: "clue" } },
  { type: "round.conceded" },
  { type: "time.expired" },
];
const match = { type: "match.started", players: [""], deck: [setup, setup], seconds: 5 };
const guessing = { type: "guessing.started", shape: "__", lang: "en", letters: "ab" };
const answers = [..."ab"].flatMap((letter) =>
  [[], [0], [0, 1]].map((places) => ({ type: "letter.answered", letter, places })),
);

test.each([
  [
    machine,
    [...["menu.opened", "howto.opened", "game.exited"].map((type) => ({ type })), ...MOVES],
    [setup, cued].map((each) => ({ type: "round.started", ...each })),
  ],
  [
    matchMachine,
    [{ type: "word.started", at: 0 }, { type: "match.ended" }, ...MOVES],
    [
      match,
      { ...match, survival: true, deck: [cued, setup] },
      { type: "player.renamed", player: 0, name: "Ann" },
      { type: "match.readdressed" },
      { type: "clock.stopped", at: 0 },
      { type: "clock.started", at: 0 },
    ],
  ],
  [
    guessingMachine,
    [...answers, { type: "answer.undone" }],
    [1, 3].map((maxMisses) => ({ ...guessing, maxMisses })),
  ],
])("every arrow of the chart $id is walked, and every state is reached", (chart, ...allEvents) => {
  const options = { events: allEvents.flat() };
  const { walked, inspect } = walker();
  const paths = getShortestPaths(chart, options);
  for (const { steps } of paths) {
    for (const last of options.events) {
      const actor = createActor(chart, { inspect }).start();
      for (const { event } of [...steps.slice(1), { event: last }]) actor.send(event);
    }
  }
  expect(
    arrowsOf(chart)
      .filter((arrow) => !walked.has(arrow))
      .map(nameOf),
  ).toEqual([]);
  const reached = Object.values(getAdjacencyMap(chart, options)).map(({ state }) => state.value);
  expect(Object.keys(chart.states)).toEqual(expect.arrayContaining(reached));
  expect(new Set(reached).size).toBe(Object.keys(chart.states).length);
});
