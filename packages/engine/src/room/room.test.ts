import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabetFor, nextDue, ROOM_MODES, replayChart, roomChart, seatViewOf } from "../index.ts";
import { boardsOf, isOpen, isPlayer } from "./seats.ts";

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
      ...{ name: fc.constant("Kim"), seconds: fc.constant(60), survival: fc.boolean() },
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
  some("seat.left", { seat, visit: fc.nat(1) }),
  ...["seat.returned", "seat.removed"].map((type) => some(type, { seat })),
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
        reached.add(room.value);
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
    const inPlay = room.matches("playing") ? [word.setup] : [];
    const secrets = rules.duel ? inPlay : [...inPlay, ...rules.deck.slice(position)];
    const told = JSON.stringify(viewsOf(room));
    for (const { word } of secrets) expect(told).not.toContain(word);
  });
});

test("names differ, and a board is open only while a word is in play", () => {
  forAllRooms((room) => {
    const names = room.context.seats.filter(isPlayer).map(({ name }) => name.toLowerCase());
    expect(new Set(names).size).toBe(names.length);
    expect(boardsOf(room.context).some(isOpen)).toBe(room.matches("playing"));
  });
});

test("what is due can happen, and whoever is there can act or has something due", () => {
  forAllRooms((room) => {
    const due = nextDue(room);
    if (due) return expect(roomChart.step(room, due)).not.toBeNull();
    if (room.matches("lobby") || room.matches("finished")) return;
    for (const [place, seat] of room.context.seats.entries()) {
      if (!isPlayer(seat) || seat.isAway) continue;
      const acts = [
        { type: "move.made", move: { type: "answer.tried", answer: "zzz" } },
        { type: "word.set", setup: DECK[0] },
      ];
      const mayAct = acts.some((act) => room.can({ ...act, seat: place, at: 0 }));
      expect(mayAct, `${seat.name} waits for ever`).toBe(true);
    }
  });
});
