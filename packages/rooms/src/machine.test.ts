import { expect, test } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import { arrowsOf, nameOf, walker } from "../../session/testing/arrows.ts";
import { connectionMachine } from "./machine.ts";

function updated(serial, deadline = null) {
  const view = { serial, deadline, turn: null, players: [] };
  return { type: "updated", update: { whole: { code: "BCDFGH", now: 0, view } } };
}
const asked = { type: "asked" };
const answered = { type: "answered", reply: { feedback: { code: "not-now" } } };
const dropped = { type: "dropped" };
const referred = { type: "referred", reason: { code: "room-asked" } };
const refused = { type: "refused", reason: { code: "room-closed" } };

/** The events that lead to each state of the line, with one request unanswered. */
const STORIES = {
  opening: [asked],
  asking: [referred, asked],
  open: [updated(1), asked],
  lost: [updated(1), asked, dropped],
  ended: [refused],
};

/** In a state, an event leads to a state in which this is known. */
const TABLE = [
  ["opening", updated(1), "open", { code: "BCDFGH", seat: { serial: 1 } }],
  ["opening", dropped, "ended", { feedback: { code: "room-unreachable" }, unanswered: 0 }],
  ["opening", referred, "asking", { feedback: { code: "room-asked" } }],
  ["asking", updated(1), "open", { seat: { serial: 1 }, feedback: null }],
  ["asking", dropped, "asking", { feedback: { code: "room-asked" } }],
  ["open", updated(2), "open", { seat: { serial: 2 }, unanswered: 1 }],
  ["open", dropped, "lost", { seat: { serial: 1 }, feedback: null }],
  ["lost", updated(2), "open", { seat: { serial: 2 } }],
  ["lost", dropped, "lost", { seat: { serial: 1 }, feedback: null }],
  ["ended", updated(1), "ended", { seat: null, feedback: { code: "room-closed" } }],
  ...["opening", "asking", "open", "lost"].flatMap((state) => [
    [state, asked, state, { unanswered: 2 }],
    [state, answered, state, { unanswered: 0, feedback: { code: "not-now" } }],
    [state, refused, "ended", { unanswered: 0, feedback: { kind: "failed", code: "room-closed" } }],
  ]),
];
const rows = TABLE.map(([from, event, to, known]) => ({ from, event, to, known }));

function after(events, inspect = undefined) {
  const clock = new SimulatedClock();
  const actor = createActor(connectionMachine, { inspect, clock, input: () => clock.now() });
  actor.start();
  for (const event of events) actor.send(event);
  return { actor, clock };
}

test.for(rows)("from $from, $event.type leads to $to", ({ from, event, to, known }) => {
  const { value, context } = after([...STORIES[from], event]).actor.getSnapshot();
  expect(value.line).toBe(to);
  expect(context).toMatchObject(known);
});

test("the clock ticks as each second before a deadline ends, and stops without one", () => {
  const { actor, clock } = after([updated(1, 5_300)]);
  function tickAfter(milliseconds) {
    clock.increment(milliseconds);
    return actor.getSnapshot().context.tickedAt;
  }
  expect([299, 1, 999, 1].map(tickAfter)).toEqual([0, 300, 300, 1_300]);
  actor.send(updated(2));
  expect([1_000, 1_000].map(tickAfter)).toEqual([1_300, 1_300]);
  expect(actor.getSnapshot().value.clock).toBe("stopped");
});

test("the table has a row for every arrow of the line", () => {
  const { walked, inspect } = walker();
  for (const { from, event } of rows) after([...STORIES[from], event], inspect);
  const missed = arrowsOf(connectionMachine.states.line).filter((arrow) => !walked.has(arrow));
  expect(missed.map(nameOf)).toEqual([]);
});
