import { alphabetFor, InputError } from "@hangman/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  answerGuess,
  createSolver,
  guessingOutcome,
  guessingPosition,
  parsePlaces,
  startGuessing,
  undoGuess,
} from "./index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 200 });
const english = alphabetFor("en");
const start = (shape, maxMisses = 6) => startGuessing(shape, english, maxMisses);

/** A person who thinks of `word` and answers truthfully. */
function playOut(word, solver, maxMisses) {
  let guessing = start(word.replace(/[a-z]/g, "_"), maxMisses);
  while (guessingOutcome(guessing) === "open") {
    const { letter } = solver.advise(guessingPosition(guessing));
    const places = [...word].flatMap((own, place) => (own === letter ? [place] : []));
    guessing = answerGuess(guessing, letter, places);
  }
  return guessing;
}

test.each([
  ["7", "_______"],
  [" 3  5 ", "___ _____"],
  ["3,5", "___ _____"],
  ["1-3", "_-___"],
  ["___ _____", "___ _____"],
  ["_____ 22", "_____ 22"],
])("the shape %j is %j", (shape, pattern) => {
  expect(start(shape).pattern).toBe(pattern);
});

test.each([
  ["", /number of letters/],
  ["seven", /number of letters/],
  ["-3", /number of letters/],
  ["_a_", /number of letters/],
  ["3 0", /at least one letter/],
  ["99999999999999999999", /at most 200/],
])("the shape %j is refused", (shape, reason) => {
  expect(() => start(shape)).toThrow(reason);
});

test("positions count letters, and skip spaces", () => {
  expect(parsePlaces("4, 2 2", start("3 5"), "c")).toEqual([1, 4]);
});

test.each(["", " ", "n", "No", "0"])("%j is a miss", (text) => {
  expect(parsePlaces(text, start("3"), "e")).toEqual([]);
});

test("an impossible answer is explained", () => {
  const guessing = answerGuess(start("3 5"), "c", [1, 4]);
  expect(() => parsePlaces("9", guessing, "e")).toThrow("your letters count from 1 to 8");
  expect(() => parsePlaces("0 1", guessing, "e")).toThrow("no position 0");
  expect(() => parsePlaces("4", guessing, "e")).toThrow("Position 4 already holds 'c'");
  expect(() => parsePlaces("yes", guessing, "e")).toThrow("Type the positions of 'e'");
  expect(() => answerGuess(guessing, "e", [3])).toThrow("only go where a letter is hidden");
  expect(() => answerGuess(guessing, "c", [0])).toThrow("already answered for 'c'");
  expect(() => answerGuess(guessing, "ж", [0])).toThrow("not a letter of the alphabet");
  expect(() => answerGuess(answerGuess(start("1"), "a", [0]), "b", [])).toThrow("is over");
});

test("undo takes back a hit or a miss, and even the last one", () => {
  const opening = start("2", 1);
  const hit = answerGuess(opening, "a", [0]);
  const stumped = answerGuess(hit, "b", []);
  expect(stumped).toMatchObject({ pattern: "a_", missed: "b" });
  expect(guessingOutcome(stumped)).toBe("stumped");
  expect(undoGuess(stumped)).toEqual(hit);
  expect(undoGuess(hit)).toEqual(opening);
  expect(undoGuess(opening)).toEqual(opening);
});

test("the computer is stumped when it runs out of letters", () => {
  let guessing = answerGuess(start("2", 26), "a", [0]);
  for (const letter of english.letters.slice(1)) guessing = answerGuess(guessing, letter, []);
  expect(guessingOutcome(guessing)).toBe("stumped");
});

test("a marked e may be a listed word's é", () => {
  const french = alphabetFor("fr", ["bébé"]);
  const guessing = answerGuess(startGuessing("4", french, 6), "e", [1, 3]);
  expect(createSolver(["bébé", "chat"], french).advise(guessingPosition(guessing))).toMatchObject({
    letter: "b",
    candidates: 1,
  });
});

test("with chances enough, any word is found, listed or not", () => {
  const solver = createSolver(["cat", "dog", "ice cream"], english);
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{1,4}( [a-z]{1,3})?$/), (word) => {
      const guessing = playOut(word, solver, 26);
      expect([guessing.pattern, guessingOutcome(guessing)]).toEqual([word, "solved"]);
    }),
    { numRuns: 20 },
  );
});

test("any typed text gives a value or an InputError", () => {
  const typed = fc.oneof(
    fc.uint8Array().map((data) => Buffer.from(data).toString()),
    fc.string({ unit: fc.constantFrom(..."0129 ,-_n\u0301") }),
  );
  const guessing = answerGuess(start("3 5"), "c", [1, 4]);
  const readers = [start, (text) => answerGuess(guessing, "e", parsePlaces(text, guessing, "e"))];
  fc.assert(
    fc.property(typed, fc.constantFrom(...readers), (text, read) => {
      try {
        return read(text).pattern.length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
  );
});
