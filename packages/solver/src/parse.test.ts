import { alphabetFor, InputError, noticeOf } from "@hangman/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { say } from "../../messages/src/index.ts";
import { createSolver, parsePosition, parsePositionLine } from "./index.ts";

function refusalOf(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    return say(noticeOf(error));
  }
  return "";
}

fc.configureGlobal({ seed: 2026, numRuns: 300 });
const english = alphabetFor("en");

describe("a position", () => {
  test("is tidied, and a repeated miss costs one chance", () => {
    expect(parsePosition(" _A___a_ ", "B, c d b", english, 6)).toEqual({
      pattern: "_a___a_",
      missed: "bcd",
      chancesLeft: 3,
    });
  });

  test("keeps accents, digits and signs, and takes a missed é as e", () => {
    expect(parsePosition("_a\u0300-_ 22", "É", alphabetFor("fr"), 6)).toMatchObject({
      pattern: "_à-_ 22",
      missed: "e",
    });
  });

  test.each([
    ["_ i _ a _ _ e", "_i_a__e"],
    ["_  I  _  A  _  _  E", "_i_a__e"],
    ["-i-a--e", "_i_a__e"],
    ["?i?a??e", "_i_a__e"],
    [".i.a..e", "_i_a__e"],
    ["*i*a**e", "_i_a__e"],
    ["- i - a - - e", "_i_a__e"],
    ["-i-a—e", "_i_a__e"],
    ["c…h", "c___h"],
    ["_ c e   _ _ e _ _", "_ce __e__"],
    ["_ c e / _ _ e _ _", "_ce __e__"],
    ["?-?a?", "_-_a_"],
    ["--. -a--", "__. _a__"],
    ["_-_a_?", "_-_a_?"],
    ["a _a_", "a _a_"],
  ])("written as %j is %j", (written, pattern) => {
    expect(parsePosition(written, "", english, 6).pattern).toBe(pattern);
  });

  test("may go on past the last chance", () => {
    expect(parsePosition("___", "abcd", english, 3).chancesLeft).toBe(0);
  });

  test.each([
    ["", "", /is empty/],
    ["cat", "", /already complete/],
    ["!!!", "", /nothing to guess: write _/],
    ["_".repeat(201), "", /longer than 200/],
    ["_a_", "ba", /'a' is both shown and missed/],
    ["_é_", "e", /'e' is both shown and missed/],
    ["_œ_", "o", /'o' is both shown and missed/],
    ["_ж_", "", /'ж' is not a letter of the alphabet/],
    ["___", "ж", /'ж' is not a letter of the alphabet/],
    ["___", "b4", /'4', which is no letter/],
    ["_\u001b[2J_", "", /cannot be shown/],
    ["_a", "bcdefghijklmnopqrstuvwxyz", /none is left/],
  ])("%j with %j missed is refused", (pattern, missed, reason) => {
    const parse = () => parsePosition(pattern, missed, english, 6);
    expect(parse).toThrow(InputError);
    expect(refusalOf(parse)).toMatch(reason);
  });
});

describe("a line", () => {
  const solver = createSolver(["ice cream", "hot dog", "warm up", "cat"], english);

  test.each([
    ["_a___a_", "_a___a_", ""],
    ["_a___a_ bcd\r", "_a___a_", "bcd"],
    ["_a___a_\tb,c", "_a___a_", "bc"],
    ["___ _____", "___ _____", ""],
    ["__e __e__ st", "__e __e__", "st"],
    ["_____ 22", "_____ 22", ""],
    ["___ dog x", "___ dog", "x"],
    ["___ pie -", "___ pie", ""],
    ["_ce cream", "_ce cream", ""],
    ["____ up", "____ up", ""],
    ["___ up", "___", "up"],
    ["_ e", "_", "e"],
    ["_ i _ a _ _ e", "_i_a__e", ""],
    ["_ i _ a _ _ e st", "_i_a__e", "st"],
    ["_ a _ b,", "_a_", "b"],
    ["_ a _ -", "_a_", ""],
    ["- a -", "_a_", ""],
    ["-a- -", "_a_", ""],
    ["?ce cream", "_ce cream", ""],
    ["_ c e   _ _ e _ _ st", "_ce __e__", "st"],
  ])("%j is %j with %j missed", (line, pattern, missed) => {
    expect(parsePositionLine(line, english, 6, solver)).toMatchObject({ pattern, missed });
  });

  test("that misses a shown letter is refused", () => {
    const parse = () => parsePositionLine("_a_ ab", english, 6, solver);
    expect(refusalOf(parse)).toMatch(/both shown and missed/);
  });

  test("of any bytes gets advice, or a reason on one line", () => {
    const bytes = fc.uint8Array().map((data) => Buffer.from(data).toString());
    const nearMiss = fc.string({ unit: fc.constantFrom(..."___ aeŒßİ-,\t\u0301\u200b\u2028😀") });
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.oneof(bytes, nearMiss, fc.string({ unit: "binary" })), (line) => {
        try {
          const { letter } = solver.advise(parsePositionLine(line, english, 6, solver));
          outcomes.add("advice");
          return /^[a-z]$/.test(letter);
        } catch (error) {
          outcomes.add("reason");
          return error instanceof InputError && !/[\p{Cc}\p{Zl}]/u.test(say(error.notice));
        }
      }),
    );
    expect(outcomes.size).toBe(2);
  });
});
