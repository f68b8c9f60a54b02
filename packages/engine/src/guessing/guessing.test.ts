import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../messages/refusal.mjs";
import {
  alphabetFor,
  guessingChart,
  guessingViewOf,
  InputError,
  parsePlaces,
  parseShape,
  patternOf,
} from "../index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 200 });
const { letters } = alphabetFor("en");

function after(guessing, event) {
  const next = guessingChart.step(guessing, event);
  if (!next) throw new InputError(guessingChart.whyRefused(guessing, event) ?? "not-now");
  return next;
}

function start(typed, maxMisses = 6) {
  const rules = { shape: parseShape(typed), lang: "en", letters, maxMisses };
  return after(guessingChart.initial(), { type: "guessing.started", ...rules });
}
const answer = (guessing, letter, places) =>
  after(guessing, { type: "letter.answered", letter, places });
const undo = (guessing) => after(guessing, { type: "answer.undone" });
const places = (text, guessing) => parsePlaces(text, guessingViewOf(guessing).cells, "e");

test.each([
  ["7", "_______"],
  [" 3  5 ", "___ _____"],
  ["3,5", "___ _____"],
  ["1-3", "_-___"],
  ["___ _____", "___ _____"],
  ["_____ 22", "_____ 22"],
])("the shape %j is %j", (shape, pattern) => {
  expect(patternOf(guessingViewOf(start(shape)))).toBe(pattern);
});

test.each([
  ["", /number of letters/],
  ["seven", /number of letters/],
  ["-3", /number of letters/],
  ["_a_", /number of letters/],
  ["3 0", /at least one letter/],
  ["99999999999999999999", /at most 200/],
])("the shape %j is refused", (shape, reason) => {
  expect(refusal(() => start(shape))).toMatch(reason);
});

test("positions count letters, and skip spaces", () => {
  expect(places("4, 2 2", start("3 5"))).toEqual([1, 4]);
});

test.each(["", " ", "n", "No", "0"])("%j is a miss", (text) => {
  expect(places(text, start("3"))).toEqual([]);
});

const begun = answer(start("3 5"), "c", [1, 4]);

test.each([
  ["your letters count from 1 to 8", () => places("9", begun)],
  ["no position 0", () => places("0 1", begun)],
  ["Position 4 already holds 'c'", () => answer(begun, "e", places("4", begun))],
  ["Type the positions of 'e'", () => places("yes", begun)],
  ["only go where a letter is hidden", () => answer(begun, "e", [3])],
  ["already answered for 'c'", () => answer(begun, "c", [0])],
  ["not a letter of this round's alphabet", () => answer(begun, "ж", [0])],
  ["cannot be done now", () => answer(answer(start("2", 1), "a", []), "b", [])],
  ["nothing to undo", () => undo(start("1"))],
])("an impossible answer is explained: %s", (reason, action) => {
  expect(refusal(action)).toContain(reason);
});

test("undo takes back a hit or a miss, and even the last one", () => {
  const opening = start("2", 1);
  const hit = answer(opening, "a", [0]);
  const stumped = answer(hit, "b", []);
  expect(guessingViewOf(stumped)).toMatchObject({ state: "stumped", missed: ["b"] });
  expect(guessingViewOf(undo(stumped))).toEqual(guessingViewOf(hit));
  expect(guessingViewOf(undo(hit))).toEqual(guessingViewOf(opening));
});

test("the computer is stumped when it runs out of letters", () => {
  let guessing = answer(start("2", 26), "a", [0]);
  for (const letter of letters.slice(1)) guessing = answer(guessing, letter, []);
  expect(guessingViewOf(guessing)).toMatchObject({ state: "stumped", chancesLeft: 1 });
});

test("any typed text gives a value or an InputError", () => {
  const typed = fc.oneof(
    fc.uint8Array().map((data) => Buffer.from(data).toString()),
    fc.string({ unit: fc.constantFrom(..."0129 ,-_n\u0301") }),
  );
  const readers = [start, (text) => answer(begun, "e", places(text, begun))];
  fc.assert(
    fc.property(typed, fc.constantFrom(...readers), (text, read) => {
      try {
        return guessingViewOf(read(text)).cells.length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
  );
});
