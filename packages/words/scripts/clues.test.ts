import { expect, test } from "vitest";
import { clueFrom } from "./clues.ts";

const synset = (gloss: string, isVerb = false) =>
  ({ gloss, isVerb, topic: 0, words: [], parents: [], usages: [] }) as const;

test.each([
  ["ewe", '(zoology) female sheep; kept for wool; "the ewe bleated"', "female sheep"],
  ["dental", "of or relating to the teeth", "to do with the teeth"],
  ["fifty", "being ten more than forty", "ten more than forty"],
  ["happiness", "the state of being happy", undefined],
  ["unkind", "lacking kindness", undefined],
  ["bushy", "used of hair; thick", undefined],
  ["big", "great in size or number or amount or extent", undefined],
  ["long", "very ".repeat(20), undefined],
])("the gloss of %s, %j, gives %j", (word, gloss, clue) => {
  expect(clueFrom(synset(gloss), word)).toBe(clue);
});

test("a verb's clue starts with one to", () => {
  expect(clueFrom(synset("sing softly", true), "croon")).toBe("to sing softly");
  expect(clueFrom(synset("to sing softly", true), "croon")).toBe("to sing softly");
});
