import { expect, test } from "vitest";
import "../../../../packages/messages/english.mjs";
import { spokenWord } from "./speech.ts";

const cellsOf = (pattern) =>
  [...pattern].map((text) => ({ text: text === "_" ? null : text, isLetter: /[_a-z]/.test(text) }));

test.each([
  ["_a___a_", "7 letters: blank, a, blank, blank, blank, a, blank"],
  ["_", "1 letter: blank"],
  ["x-_, 2", "2 letters: x, hyphen, blank, comma, space, 2"],
])("%s reads as %s", (pattern, spoken) => {
  expect(spokenWord(cellsOf(pattern))).toBe(spoken);
});
