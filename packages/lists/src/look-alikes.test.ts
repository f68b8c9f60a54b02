// Lists that the repairs for teachers' layouts must leave whole.
import { expect, test } from "vitest";
import { brief } from "../testing/brief.ts";
import { readList } from "./index.ts";

test("no labelled word is lost where the labels do not take turns", async () => {
  const list = await readList("Topic: Pets\nWord: cat\nWord: dog\nTopic: Farm\nWord: hen");
  expect(list.entries.map(({ text }) => text)).toEqual(["cat", "dog", "hen"]);
});

test.each([
  ["Dr.\nMrs.\netc.\napprox.", "Dr.|Mrs.|etc.|approx."],
  ["A*\n*cat*\nhouse (big)\nand/or", "A*|*cat*|house (big)|and/or"],
  ["go - went - gone\nsee - saw - seen", "go/went - gone|see/saw - seen"],
  ["red\n  green\n  blue\n  pink", "red|green|blue|pink"],
  [
    "word: a unit of speech\nhint: a small help\nterm: part of a year",
    "word/a unit of speech|hint/a small help|term/part of a year",
  ],
  [
    "delta: the flat land where a river divides and meets the sea\noasis\nfjord: an inlet",
    "delta/the flat land where a river divides and meets the sea|oasis|fjord/an inlet",
  ],
  [
    "delta: the flat land where a river divides and meets the sea\noasis- a wet spot\nfjord: an inlet",
    "delta/the flat land where a river divides and meets the sea|oasis/a wet spot|fjord/an inlet",
  ],
  ["DNA test\nUSB stick\nDVD player", "DNA test|USB stick|DVD player"],
])("%j only looks like a layout to repair", async (text, entries) => {
  expect(brief(await readList(text))).toBe(entries);
});
