import { alphabetFor, patternOf, roomChart, roomMachine, seatViewOf } from "@hangman/engine";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { arrowsOf, nameOf, walker } from "../../session/testing/arrows.ts";

const rules = { maxMisses: 2, alphabet: alphabetFor("en") };
const setup = (word) => ({ word, mode: "word", rules });
const event = (type, fields = {}) => ({ type, at: 0, ...fields });

const open = (fields) =>
  event("room.opened", { key: "", mode: "race", lang: "en", deck: DECK, seconds: 60, ...fields });
const join = (name) => event("seat.taken", { key: "", name });
const guess = (seat, letter) =>
  event("move.made", { seat, move: { type: "letter.guessed", letter } });
const giveUp = (seat) => event("move.made", { seat, move: { type: "round.conceded" } });
const set = (seat) => event("word.set", { seat, setup: setup("gnu") });
const leave = (seat, visit = 0) => event("seat.left", { seat, visit });
const close = (cause) => event("word.closed", { cause });
const [call, pass, end] = ["word.called", "turn.passed", "match.ended"].map((type) => event(type));
const DECK = ["ox", "emu"].map(setup);
const [HOST, ANN, BEN] = [0, 1, 2];

const lobby = (fields) => [open(fields), join("Ann"), join("Ben")];
const race = [...lobby(), call];
const duel = lobby({ mode: "duel", deck: [], duel: { rounds: 2 } });
const between = [...race, close("time")];

/** The events that lead to each situation. */
const STORIES = {
  unopened: [],
  "empty lobby": [open()],
  lobby: lobby(),
  "locked lobby": [...lobby(), event("door.set", { isLocked: true })],
  "duel's lobby": duel,
  setting: [...duel, call],
  playing: race,
  "playing, Ben done": [...race, giveUp(BEN)],
  "playing, Ben away": [...race, leave(BEN)],
  "playing together": [...lobby({ mode: "together" }), call],
  "surviving, Ben out": [...lobby({ survival: true }), call, giveUp(BEN)],
  "last word": [...between, call],
  between,
  "between a duel's words": [...duel, call, set(ANN), giveUp(BEN)],
  finished: [...race, end],
  closed: [...race, end, event("room.closed")],
};

const REFUSED = null;

/** In a situation, an event leads to a state in which some of `factsOf` hold. */
const TABLE = [
  ["unopened", open(), "lobby", { players: [], position: 0 }],
  ["unopened", open({ name: "" }), REFUSED],
  ["unopened", join("Ann"), REFUSED],

  ["empty lobby", call, REFUSED],
  ["locked lobby", join("Cem"), REFUSED],
  ["lobby", call, "playing", { position: 1, word: "__" }],
  ["lobby", guess(ANN, "o"), REFUSED],
  ["lobby", end, "finished", { position: 0 }],
  ["duel's lobby", call, "setting", { turn: "Ann", word: null }],

  ["setting", set(ANN), "playing", { position: 1, word: "___" }],
  ["setting", set(BEN), REFUSED],
  ["setting", pass, "setting", { turn: "Ben", away: ["Ann"] }],
  ["setting", end, "finished", { position: 0 }],

  ["playing", guess(ANN, "o"), "playing", { word: "o_" }],
  ["playing", guess(BEN, "o"), "playing", { word: "__" }],
  ["playing", guess(HOST, "o"), REFUSED],
  ["playing", giveUp(ANN), "playing", { outcomes: ["lost", "unfinished"] }],
  ["playing", join("Cem"), "playing", { outcomes: ["unfinished", "unfinished", "unfinished"] }],
  ["playing", call, REFUSED],
  ["playing", close("time"), "between", { played: [1, 1], away: [] }],
  ["playing", close("idle"), "between", { played: [1, 1], away: ["Ann", "Ben"] }],
  ["playing", close("skip"), "between", { played: [0, 0] }],
  ["playing", end, "finished", { played: [0, 0], outcomes: [undefined, undefined] }],
  ["playing, Ben done", giveUp(ANN), "between", { played: [1, 1] }],
  ["playing, Ben away", giveUp(ANN), "between", { outcomes: ["lost", "lost"] }],
  ["playing together", guess(ANN, "o"), "playing", { word: "o_", turn: "Ben" }],
  ["playing together", guess(BEN, "o"), REFUSED],
  ["playing together", pass, "playing", { turn: "Ben", away: ["Ann"] }],
  ["surviving, Ben out", giveUp(ANN), "finished", { position: 1 }],
  ["last word", close("time"), "finished", { position: 2, played: [2, 2] }],

  ["between", call, "playing", { position: 2, word: "___" }],
  ["between", join("Cem"), "between", { outcomes: ["lost", "lost", undefined] }],
  ["between", guess(ANN, "o"), REFUSED],
  ["between", end, "finished", { played: [1, 1] }],
  ["between a duel's words", call, "setting", { turn: "Ben" }],

  ["finished", event("match.renewed", { deck: DECK }), "lobby", { position: 0, word: null }],
  ["finished", event("room.closed"), "closed", {}],
  ["finished", call, REFUSED],
  ["closed", join("Cem"), REFUSED],

  // People come and go in every state.
  ...["lobby", "setting", "playing", "between", "finished"].flatMap((state) => [
    [state, join("Cem"), state, { players: ["Ann", "Ben", "Cem"] }],
    [state, join("ann"), REFUSED],
    [state, leave(BEN), state, { away: ["Ben"] }],
    [state, leave(BEN, 1), REFUSED],
    [state, event("seat.returned", { seat: BEN }), state, { visits: [0, 0, 1] }],
    [state, event("seat.removed", { seat: BEN }), state, { players: ["Ann"] }],
    [state, event("seat.removed", { seat: HOST }), REFUSED],
    [state, event("door.set", { isLocked: true }), state, { isLocked: true }],
  ]),
];

/** As the host sees them, but `word` is on Ann's board. */
function factsOf(room) {
  const { position, turn, isLocked, progress, players } = seatViewOf(room, HOST);
  const { round } = seatViewOf(room, ANN);
  return {
    ...{ position, turn, isLocked },
    word: round && patternOf(round),
    players: progress.map(({ name }) => name),
    away: progress.filter(({ isAway }) => isAway).map(({ name }) => name),
    outcomes: progress.map(({ board }) => board?.outcome),
    played: players.map(({ played }) => played),
    visits: room.context.seats.map(({ visit }) => visit),
  };
}

const rows = TABLE.map(([from, event, to, facts]) => ({ from, event, to, facts }));

test.for(rows)("row %#: from $from, $event.type leads to $to", ({ from, event, to, facts }) => {
  const before = STORIES[from].reduce(
    (room, next) => roomChart.step(room, next),
    roomChart.initial(),
  );
  const after = roomChart.step(before, event);
  expect(after && seatViewOf(after, HOST).state).toBe(to);
  if (after) expect(factsOf(after)).toMatchObject(facts);
});

test("the table has a row for every arrow of the room's chart", () => {
  const { walked, inspect } = walker();
  for (const { from, event } of rows) {
    let isLast = false;
    const actor = createActor(roomMachine, { inspect: (seen) => isLast && inspect(seen) }).start();
    for (const earlier of STORIES[from]) actor.send(earlier);
    isLast = true;
    actor.send(event);
  }
  const missed = arrowsOf(roomMachine).filter((arrow) => !walked.has(arrow));
  expect(missed.map(nameOf)).toEqual([]);
});
