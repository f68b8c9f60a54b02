import { InputError } from "@hangman/engine";
import { expect, test } from "vitest";
import { autoMisses, parseLength } from "./index.ts";

test.each([
  ["5", 5, 5],
  ["4-8", 4, 8],
  [" 4 – 8 ", 4, 8],
  ["1-200", 1, 200],
])("the length %j is %i to %i", (text, min, max) => {
  expect(parseLength(text)).toEqual({ min, max });
});

test.each(["", "0", "8-4", "-3", "4-", "4.5", "1e2", "five", "201", "4-8-9", "9".repeat(400)])(
  "the length %j is refused",
  (text) => {
    expect(() => parseLength(text)).toThrow(InputError);
  },
);

test("shorter words get more misses", () => {
  expect([1, 3, 4, 5, 6, 7, 200].map(autoMisses)).toEqual([10, 10, 9, 8, 7, 6, 6]);
});
