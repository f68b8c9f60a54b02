import fc from "fast-check";
import { expect, test } from "vitest";
import {
  alphabetFor,
  nextDue,
  ROOM_MODES,
  replayChart,
  roomChart,
  seatViewOf,
  stageOf,
} from "../index.ts";
import { boardsOf, isOpen, isPlayer } from "./seats.ts";
import { roomReport, roomStandings } from "./standings.ts";

fc.configureGlobal({ seed: 2026, numRuns: 100 });

const alphabet = alphabetFor("en");
const setup = (word) => ({
  word,
  mode: "list",
  clue: `${word}?`,
  rules: { maxMisses: 2, alphabet },
});
// A keyboard, a name or a key of a view holds none of these.
const DECK = ["oxo", "yak", "gnu"].map(setup);

const opening = fc
  .record(
    {
      mode: fc.constantFrom(...ROOM_MODES),
      ...{
        name: fc.constant("Kim"),
        advance: fc.constant(5),
        seconds: fc.constant(60),
        survival: fc.boolean(),
      },
    },
    { requiredKeys: ["mode"] },
  )
  .map((rules) => ({
    ...{ type: "room.opened", at: 0, key: "", lang: "en", deck: DECK, ...rules },
    ...(rules.mode === "duel" && { deck: [], duel: { lang: "en", misses: 2, clues: false } }),
  }));

const some = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const seat = fc.nat(3);
const move = fc.oneof(
  { arbitrary: some("letter.guessed", { letter: fc.constantFrom(..."oxyakz") }), weight: 3 },
  some("round.conceded"),
);
const happening = fc.oneof(
  { arbitrary: some("move.made", { seat, move }), weight: 14 },
  { arbitrary: some("word.called"), weight: 5 },
  { arbitrary: some("word.set", { seat, setup: fc.constant(DECK[0]) }), weight: 5 },
  { arbitrary: some("whatever is due"), weight: 3 },
  some("seat.taken", { key: fc.constant(""), name: fc.constantFrom("Ann", "ann", "Cem", "") }),
  some("seat.asked", { key: fc.constant("new"), name: fc.constantFrom("Ann", "Dee") }),
  some("ask.granted", { key: fc.constant("new") }),
  fc.oneof(
    ...["turn.passed", "room.paused", "room.resumed", "room.resumed"].map((type) => some(type)),
  ),
  ...["seat.left", "seat.returned", "seat.removed"].map((type) => some(type, { seat })),
  some("door.set", { isLocked: fc.boolean() }),
  some("word.closed", { cause: fc.constant("skip") }),
  fc.oneof(some("match.ended"), some("match.renewed", { deck: fc.constant(DECK) })),
);

/** Calls `check` after each event that could happen, with the log so far. */
function forAllRooms(check) {
  const story = fc.array(happening, { minLength: 20, maxLength: 60 });
  const reached = new Set();
  fc.assert(
    fc.property(opening, story, (opened, happenings) => {
      const joins = ["Ann", "Ben"].map((name) => ({ type: "seat.taken", key: "", name }));
      let room = roomChart.initial();
      const log = [];
      for (const wanted of [opened, ...joins, ...happenings]) {
        const event =
          wanted.type === "whatever is due" ? nextDue(room) : { at: log.length, ...wanted };
        const next = event && roomChart.step(room, event);
        if (!next) continue;
        room = next;
        log.push(event);
        reached.add(stageOf(room));
        check(room, log);
      }
    }),
  );
  expect([...reached].sort()).toEqual(["between", "finished", "lobby", "playing", "setting"]);
}

const viewsOf = (room) => room.context.seats.map((_, place) => seatViewOf(room, place));

test("a log that has been through JSON replays to the room as it was", () => {
  forAllRooms((room, log) => {
    if (log.length % 7 !== 0) return;
    const { state } = replayChart(roomChart, JSON.parse(JSON.stringify(log)));
    expect([viewsOf(state), nextDue(state)]).toEqual([viewsOf(room), nextDue(room)]);
  });
});

test("no view holds the word in play, its clue or a later word", () => {
  forAllRooms((room) => {
    const { word, position, rules } = room.context;
    const inPlay = room.hasTag("playing") ? [word.setup] : [];
    const secrets = rules.duel ? inPlay : [...inPlay, ...rules.deck.slice(position)];
    const told = JSON.stringify(viewsOf(room));
    for (const { word } of secrets) expect(told).not.toContain(word);
  });
});

test("names differ, and a board is open only while a word is in play", () => {
  forAllRooms((room) => {
    const names = room.context.seats.filter(isPlayer).map(({ name }) => name.toLowerCase());
    expect(new Set(names).size).toBe(names.length);
    expect(boardsOf(room.context).some(isOpen)).toBe(room.hasTag("playing"));
  });
});

test("what is due can happen, and ends a word only at the limit that the host chose", () => {
  forAllRooms((room) => {
    const due = nextDue(room);
    if (!due) return;
    const next = roomChart.step(room, due);
    const { rules, seats, turn } = room.context;
    expect(next).not.toBeNull();
    if (due.type === "word.closed") expect(rules.seconds).toBeDefined();
    if (due.type === "word.called") expect(rules.advance).toBeDefined();
    if (due.type !== "turn.passed") return;
    expect(seats[turn].isRemoved || (!rules.duel && seats[turn].awaySince !== null)).toBe(true);
    expect(next.context.turn !== turn || next.hasTag("finished")).toBe(true);
  });
});

test("the standings are the report's, in its order", () => {
  forAllRooms((room) => expect(roomReport(room).players).toMatchObject(roomStandings(room)));
});

test("a player's points on the words add up to their score", () => {
  forAllRooms((room) => {
    if (room.hasTag("playing")) return;
    for (const { score, points } of roomReport(room).players)
      expect(points.reduce((sum, some) => sum + some, 0)).toBe(score);
  });
});
