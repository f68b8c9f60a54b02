import { expect, test } from "vitest";
import { destinationOf, handInAddress, makeCode, parseCode } from "./index.ts";

const BOX = "0123456789abcdef".repeat(2);

test.each([
  [" https://f.example/x?entry.1=RESULT ", "f.example", "https://f.example/x?entry.1=HR1"],
  [
    "https://RESULT.example/RESULTAT?r=%22RESULT%22",
    "RESULT.example",
    "https://RESULT.example/RESULTAT?r=%22HR1%22",
  ],
  ["ms@school.example", "ms@school.example", "mailto:ms@school.example?subject=Hangman&body=HR1"],
  [
    "mailto:a@b.example?subject=Week 3",
    "a@b.example",
    "mailto:a@b.example?subject=Week%203&body=HR1",
  ],
  ["MAILTO:a@b.example?body=Mine: RESULT", "a@b.example", "MAILTO:a@b.example?body=Mine:%20HR1"],
  [
    `http://10.0.0.2:4265/game/boxes/${BOX}`,
    "10.0.0.2:4265",
    `http://10.0.0.2:4265/game/#hand-in=${BOX}/HR1`,
  ],
])("%s goes through a code, and leads to %s", (typed, name, link) => {
  const entries = [{ text: "ox", clue: null, category: null }];
  const code = makeCode({
    entries,
    title: null,
    isList: true,
    lang: "en",
    rules: {},
    handIn: typed,
  });
  const to = destinationOf(parseCode(code).handIn);
  expect([to.name, to.linkFor("HR1")]).toEqual([name, link]);
});

test.each([
  ["", "hand-in-bad-address"],
  ["http://f.example/?a=RESULT", "hand-in-bad-address"],
  ["javascript:alert('RESULT')", "hand-in-bad-address"],
  ["https://school.example@other.example/RESULT", "hand-in-bad-address"],
  ["https://school.example\\@other.example/RESULT", "hand-in-bad-address"],
  ["https://f.example/\u001b[2J?a=RESULT", "hand-in-bad-address"],
  ["https://f.example/?a=result", "hand-in-no-place"],
  ["https://RESULT.example", "hand-in-no-place"],
  ["mailto:a@b.example?body=Hello", "hand-in-no-place"],
  [`https://f.example/RESULT/${"a".repeat(2_000)}`, "hand-in-too-long"],
])("%j is refused", (typed, code) => {
  expect(destinationOf(typed)).toBeNull();
  expect(() => handInAddress(typed)).toThrow(
    expect.objectContaining({ notice: expect.objectContaining({ code }) }),
  );
});
