import { alphabetFor, guessingMachine, machine, matchMachine } from "@hangman/engine";
import { memoryJournal } from "@hangman/journal";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { getAdjacencyMap, getShortestPaths } from "xstate/graph";
import { arrowsOf, nameOf, walker } from "../testing/arrows.ts";
import { never, open, playing, unreliable } from "../testing/harness.ts";
import { sessionMachine } from "./index.ts";

const setup = {
  word: "a",
  mode: "word",
  clue: "A letter",
  rules: { maxMisses: 1, alphabet: alphabetFor("en") },
};
const MOVES = [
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
    [{ type: "round.started", ...setup }],
  ],
  [
    matchMachine,
    [{ type: "word.started", at: 0 }, { type: "match.ended" }, ...MOVES],
    [match, { ...match, survival: true }, { type: "player.renamed", player: 0, name: "Ann" }],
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

// Its arrows follow promises and timers, so it is walked by running it.
test("every arrow of the session's chart is walked", async () => {
  const { walked, inspect } = walker();
  const broken = () => Promise.reject(new Error("It broke."));
  const real = open().ports.solver;
  const commands = [
    ...["menu", "howto", "exit", "back", "start", "again", "daily", "practise", "resume", "match"],
    ...["duel", "retry", "guessing", "review", "next", "end", "undo", "length", "shape", "move"],
    ...["places", "challenge", "set-word", "rename", "step"],
  ].map((type) => ({ type, typed: "b", code: "", word: "cat", name: "Ann", to: 0 }));

  // Each command meets each state that takes commands.
  for (const command of commands) {
    const slow = { ...memoryJournal(), append: never };
    const [idle, opening, saving] = [{}, { openList: never }, { journal: slow }].map((own) =>
      open({ ...own, inspect, settings: { list: "cat" } }),
    );
    const solver = { ...real, evilWord: never };
    const consulting = await playing("cat", { inspect, solver, settings: { evil: true } });
    opening.send({ type: "start" });
    saving.send({ type: "start" });
    consulting.send({ type: "move", typed: "a" });
    await expect.poll(() => saving.view().waitingFor).toBe("journal");
    for (const player of [idle, opening, saving, consulting]) player.send(command);
    consulting.clock.increment(8_000);
  }

  // Each invoked actor succeeds and fails.
  for (const solver of [real, { advise: broken, evilWord: broken }]) {
    const journal = unreliable(memoryJournal());
    const player = await playing("cat", { inspect, solver, journal, settings: { evil: true } });
    await player.type("?", "a", "!");
    await player.run("review");
    journal.isFailing = true;
    await player.run("start");
    await player.run("resume", { id: "none" });
  }

  // A deadline passes while nothing happens, and just before a guess.
  const timed = open({ inspect, settings: { list: "cat dog" } });
  await timed.run("match", { seconds: 1 });
  timed.clock.increment(1_000);
  await timed.run("next");
  const { now } = timed.ports;
  timed.ports.now = () => new Date(now().getTime() + 2_000);
  await timed.type("a");

  const missed = arrowsOf(sessionMachine).filter((arrow) => !walked.has(arrow));
  expect(missed.map(nameOf)).toEqual([]);
});
