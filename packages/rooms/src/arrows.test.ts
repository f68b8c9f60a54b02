import { alphabetFor, roomMachine } from "@hangman/engine";
import { expect, test } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import { arrowsOf, nameOf, walker } from "../../session/testing/arrows.ts";
import { connectionMachine } from "./machine.ts";

/** These charts count without end, so each event is tried after each part of some stories. */
function expectAllWalked(chart, stories, events) {
  const { walked, inspect } = walker();
  for (const story of stories) {
    for (let length = 0; length <= story.length; length += 1) {
      for (const last of events) {
        const clock = new SimulatedClock();
        const actor = createActor(chart, { inspect, clock, input: () => clock.now() }).start();
        for (const event of [...story.slice(0, length), last]) actor.send({ at: 0, ...event });
        clock.increment(1_000);
      }
    }
  }
  const missed = arrowsOf(chart).filter((arrow) => !walked.has(arrow));
  expect(missed.map(nameOf)).toEqual([]);
}

test("every arrow of the room's chart is walked", () => {
  const setup = { word: "a", mode: "word", rules: { maxMisses: 1, alphabet: alphabetFor("en") } };
  const race = { type: "room.opened", key: "", mode: "race", lang: "en", deck: [setup, setup] };
  const duel = { ...race, mode: "duel", name: "Kim", deck: [], duel: { rounds: 2 } };
  const join = { type: "seat.taken", key: "", name: "Ann" };
  const call = { type: "word.called" };
  const set = { type: "word.set", seat: 0, setup };
  const lose = { type: "move.made", seat: 1, move: { type: "round.conceded" } };
  const stories = [
    [race, join, call, lose, call, lose],
    [{ ...race, survival: true }, join, call, lose],
    [duel, join, call, set, lose],
  ];
  const types = [
    ...["seat.taken", "seat.left", "seat.returned", "seat.removed", "door.set", "word.called"],
    ...["turn.passed", "word.closed", "match.ended", "match.renewed", "room.closed"],
  ];
  const fields = { seat: 1, visit: 0, key: "", name: "Ben", cause: "skip", deck: [setup] };
  expectAllWalked(
    roomMachine,
    stories,
    types.map((type) => ({ type, ...fields })),
  );
});

test("every arrow of the connection's chart is walked", () => {
  const updated = { type: "updated", update: { whole: { now: 0, view: { deadline: 5_000 } } } };
  const dropped = { type: "dropped" };
  const others = [
    { type: "asked" },
    { type: "answered", reply: { feedback: null } },
    { type: "refused", reason: { code: "room-closed" } },
  ];
  expectAllWalked(connectionMachine, [[updated, dropped]], [updated, dropped, ...others]);
});
