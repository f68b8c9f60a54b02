import { alphabetFor, patternOf, roomChart, roomMachine, seatViewOf } from "@hangman/engine";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { arrowsOf, nameOf, walker } from "../../session/testing/arrows.ts";

const rules = { maxMisses: 2, alphabet: alphabetFor("en") };
const setup = (word) => ({ word, mode: "word", clue: "It lives", rules });
const event = (type, fields = {}) => ({ type, at: 0, ...fields });

const open = (fields) =>
  event("room.opened", { key: "", mode: "race", lang: "en", deck: DECK, seconds: 60, ...fields });
const join = (name) => event("seat.taken", { key: name, name });
const ask = (name) => event("seat.asked", { key: "new", name });
const guess = (seat, letter) =>
  event("move.made", { seat, move: { type: "letter.guessed", letter } });
const giveUp = (seat) => event("move.made", { seat, move: { type: "round.conceded" } });
const askClue = (seat) =>
  event("move.made", { seat, move: { type: "hint.given", hint: { kind: "clue" } } });
const set = (seat) => event("word.set", { seat, setup: setup("gnu") });
const leave = (seat) => event("seat.left", { seat });
const remove = (seat) => event("seat.removed", { seat });
const close = (cause) => event("word.closed", { cause });
const [call, pass, end] = ["word.called", "turn.passed", "match.ended"].map((type) => event(type));
const [grant, refuse] = ["ask.granted", "ask.refused"].map((type) => event(type, { key: "new" }));
const DECK = ["ox", "emu"].map(setup);
const SPOKEN = { word: "ox", mode: "list", rules: { ...rules, spell: true, say: true } };
const unheard = event("voice.failed");
const cover = (seat) => event("move.made", { seat, move: { type: "word.covered" } });
const [HOST, ANN, BEN] = [0, 1, 2];

const lobby = (fields) => [open(fields), join("Ann"), join("Ben")];
const race = [...lobby(), call];
const together = (fields) => [...lobby({ mode: "together", ...fields }), call];
const duel = (fields) => lobby({ mode: "duel", deck: [], duel: { rounds: 2 }, ...fields });
const setting = [...duel(), call];
const between = [...race, close("time")];

/** The events that lead to each situation. */
const STORIES = {
  unopened: [],
  "empty lobby": [open()],
  lobby: lobby(),
  "locked lobby": [...lobby(), event("door.set", { isLocked: true })],
  "shared board's lobby": lobby({ mode: "together" }),
  "duel's lobby": duel(),
  setting,
  "setting the last word": [...setting, set(ANN), giveUp(BEN), call],
  duelling: [...setting, set(ANN)],
  "duelling for survival": [
    ...duel({ survival: true, duel: {} }),
    join("Cem"),
    call,
    set(ANN),
    remove(ANN),
    remove(BEN),
  ],
  "duelling on the last word": [...setting, set(ANN), giveUp(BEN), call, set(BEN)],
  playing: race,
  "playing, Ben done": [...race, giveUp(BEN)],
  "playing, Ben away": [...race, leave(BEN)],
  "playing, Ben asked for": [...race, guess(BEN, "o"), remove(BEN), ask("ben")],
  "playing, host away": [...race, leave(HOST)],
  spelling: [...lobby({ deck: [SPOKEN] }), call],
  "spelling, unheard": [...lobby({ deck: [SPOKEN] }), call, unheard],
  "spelling together": together({ deck: [SPOKEN] }),
  "spelling together, unheard": [...together({ deck: [SPOKEN] }), unheard],
  "spelling in a duel": [...setting, event("word.set", { seat: ANN, setup: SPOKEN })],
  "playing together": together(),
  "playing together, nearly done": [...together(), guess(ANN, "o")],
  "surviving together": together({ survival: true }),
  "between together": [...together(), close("skip")],
  "last word together": [...together(), close("skip"), call],
  "surviving, Ben out": [...lobby({ survival: true }), call, giveUp(BEN)],
  "last word": [...between, call],
  paused: [...race, event("room.paused", { at: 10_000 })],
  unattended: [...race, { ...leave(HOST), at: 10_000 }, event("host.missed", { at: 12_000 })],
  between,
  "between a duel's words": [...setting, set(ANN), giveUp(BEN)],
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
  ["lobby", event("match.renewed", { mode: "together", deck: [DECK[0]] }), "lobby", { total: 1 }],
  ["shared board's lobby", call, "playing", { turn: "Ann" }],
  ["duel's lobby", call, "setting", { turn: "Ann", word: null }],

  ["setting", set(ANN), "playing", { position: 1, word: "___" }],
  ["setting", set(BEN), REFUSED],
  ["setting", pass, "setting", { turn: "Ben", total: 2 }],
  ["setting", end, "finished", { position: 0 }],
  ["setting the last word", pass, "finished", { position: 1 }],
  ["setting the last word", remove(BEN), "finished", { position: 1 }],
  ["duelling", guess(BEN, "g"), "playing", { word: "g__" }],
  ["duelling", giveUp(BEN), "between", { played: [0, 1] }],
  ["duelling", close("skip"), "between", { played: [0, 0] }],
  ["duelling for survival", giveUp(3), "finished", { position: 1 }],
  ["duelling on the last word", giveUp(ANN), "finished", { position: 2 }],

  ["playing", guess(ANN, "o"), "playing", { word: "o_" }],
  ["playing", guess(BEN, "o"), "playing", { word: "__" }],
  ["playing", guess(HOST, "o"), REFUSED],
  ["playing", giveUp(ANN), "playing", { outcomes: ["lost", "unfinished"] }],
  ["playing", join("Cem"), "playing", { outcomes: ["unfinished", "unfinished", "unfinished"] }],
  ["playing", call, REFUSED],
  ["playing", close("time"), "between", { played: [1, 1], away: [] }],
  ["playing", close("skip"), "between", { played: [0, 0] }],
  ["playing", end, "finished", { played: [0, 0], outcomes: [undefined, undefined] }],
  ["playing, Ben done", giveUp(ANN), "between", { played: [1, 1] }],
  ["playing, Ben away", giveUp(ANN), "playing", { outcomes: ["lost", "unfinished"] }],
  ["playing", ask("Ben"), REFUSED],
  ["playing, Ben away", ask("Ben"), "playing", { asking: ["Ben"] }],
  ["playing, Ben asked for", grant, "playing", { players: ["Ann", "Ben"], found: [0, 1] }],
  ["playing, Ben asked for", refuse, "playing", { players: ["Ann"], asking: [] }],
  ["playing", grant, REFUSED],
  ["playing together", guess(ANN, "o"), "playing", { word: "o_", turn: "Ben" }],
  ["playing together", askClue(ANN), "playing", { turn: "Ann", helped: [1, 0] }],
  ["playing together", guess(BEN, "o"), REFUSED],
  ["playing together", pass, "playing", { turn: "Ben", away: [] }],
  ["playing together, nearly done", guess(BEN, "x"), "between", { played: [1, 1] }],
  ["playing together", close("skip"), "between", { played: [0, 0] }],
  ["surviving together", close("time"), "finished", { position: 1 }],
  ["between together", call, "playing", { position: 2, turn: "Ann" }],
  ["last word together", close("time"), "finished", { position: 2 }],
  ["surviving, Ben out", giveUp(ANN), "finished", { position: 1 }],
  ["last word", close("time"), "finished", { position: 2, played: [2, 2] }],

  ["playing", unheard, REFUSED],
  ["spelling", guess(ANN, "o"), "playing", { shown: [], speech: { parts: ["ox", "ox"] } }],
  ["spelling", unheard, "playing", { shown: [ANN, BEN] }],
  ["spelling, unheard", unheard, REFUSED],
  ["spelling, unheard", cover(ANN), "playing", { shown: [BEN] }],
  ["spelling, unheard", join("Cem"), "playing", { shown: [ANN, BEN, 3] }],
  ["spelling together", unheard, "playing", { shown: [HOST, ANN, BEN] }],
  ["spelling together, unheard", cover(ANN), "playing", { shown: [], turn: "Ann" }],
  ["spelling in a duel", unheard, "playing", { shown: [ANN, BEN] }],

  ["playing", event("room.paused"), "playing", { pause: "paused", deadline: null }],
  ["playing, host away", event("host.missed"), "playing", { pause: "unattended" }],
  ["paused", guess(ANN, "o"), REFUSED],
  ["paused", event("room.resumed", { at: 99_000 }), "playing", { deadline: 149_000 }],
  ["paused", end, "finished", { pause: null }],
  [
    "unattended",
    event("seat.returned", { seat: HOST, at: 99_000 }),
    "playing",
    { deadline: 149_000 },
  ],
  [
    "playing",
    event("server.recovered", { at: 95_000, since: 5_000, seats: [ANN] }),
    "playing",
    { deadline: 150_000, away: ["Ann"] },
  ],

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
    [state, event("seat.returned", { seat: BEN }), state, { away: [] }],
    [state, event("seat.removed", { seat: BEN }), state, { players: ["Ann"] }],
    [state, event("seat.removed", { seat: HOST }), REFUSED],
    [state, event("door.set", { isLocked: true }), state, { isLocked: true }],
  ]),
];

/** As the host sees them, but `word` is on Ann's board. */
function factsOf(room) {
  const { progress, players, asking, ...view } = seatViewOf(room, HOST);
  const { round } = seatViewOf(room, ANN);
  return {
    ...view,
    word: round && patternOf(round),
    players: progress.map(({ name }) => name),
    away: progress.filter(({ isAway }) => isAway).map(({ name }) => name),
    outcomes: progress.map(({ board }) => board?.outcome),
    played: players.map(({ played }) => played),
    helped: players.map(({ helped }) => helped),
    found: progress.map(({ board }) => board?.found),
    shown: [...room.context.seats.keys()].filter((seat) => seatViewOf(room, seat).round?.shownWord),
    asking: asking.map(({ name }) => name),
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
