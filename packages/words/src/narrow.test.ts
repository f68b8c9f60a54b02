import { type Entry, InputError, noticeOf } from "@hangman/engine";
import { expect, test } from "vitest";
import { say } from "../../messages/src/index.ts";
import { type Choice, categoriesOf, lengthsOf, narrow } from "./index.ts";

function refusalOf(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    return say(noticeOf(error));
  }
  return "";
}

const entry = (text: string, category: string | null = null) => ({ text, clue: null, category });
const LIST = [
  entry("ice cream", "Food"),
  entry("pie", "food"),
  entry("cœur", "Été"),
  entry("nóg", "ciało"),
  entry("R2-D2"),
];
const texts = (list: Entry[], choice: Partial<Choice>) =>
  narrow(list, { lang: "en", ...choice }).map(({ text }) => text);

test("with nothing to narrow, the list itself comes back", () => {
  expect(narrow(LIST, { lang: "en" })).toBe(LIST);
});

test.each([
  ["FOOD", ["ice cream", "pie"]],
  ["ete", ["cœur"]],
  ["e\u0301te\u0301 ", ["cœur"]],
  ["cialo", ["nóg"]],
])("the category %j matches in any case, with or without accents", (category, expected) => {
  expect(texts(LIST, { category })).toEqual(expected);
});

test("a hyphen stands for a space in a category", () => {
  expect(texts([entry("crab", "sea life")], { category: "sea-life" })).toEqual(["crab"]);
});

test("colors finds colours", () => {
  expect(texts([entry("red", "colours")], { category: "Colors" })).toEqual(["red"]);
});

test("a length counts letters alone", () => {
  expect(lengthsOf(LIST)).toEqual([2, 3, 4, 8]);
  expect(texts(LIST, { length: { min: 4, max: 8 } })).toEqual(["ice cream", "cœur"]);
});

test("categories are sorted without regard to case or accents", () => {
  expect(categoriesOf(LIST)).toEqual(["ciało", "Été", "Food", "food"]);
});

test("a list's levels go by how hard its words are to guess, not by length", () => {
  const list = ["tea", "restaurant", "train", "nation", "garden", "lemon", "jazz", "jukebox"];
  const entries = list.map((text) => entry(text));
  expect(texts(entries, { level: "hard" })).toEqual(["jazz", "jukebox"]);
  expect(texts(entries, { level: "easy" })).toContain("restaurant");
});

test.each<[Entry[], Partial<Choice>, string]>([
  [LIST, { category: "x\u001b" }, 'no category "x\uFFFD". Categories: ciało, Été, Food, food.'],
  [LIST, { category: "" }, 'There is no category "". Categories:'],
  [[entry("cat")], { category: "pets" }, "This list has no categories."],
  [LIST, { length: { min: 5, max: 7 } }, "There is no word of 5-7 letters. Lengths: 2-4, 8."],
  [LIST, { category: "food", length: { min: 1, max: 1 } }, '1 letter in "food". Lengths: 3, 8.'],
  [[entry("cat")], { level: "hard" }, "There is no hard word. Levels: normal."],
  [[], {}, "The list is empty."],
])("an empty choice names what exists (%#)", (list, choice, message) => {
  expect(() => texts(list, choice)).toThrow(InputError);
  expect(refusalOf(() => texts(list, choice))).toContain(message);
});

test("a flood of categories is cut short", () => {
  const list = Array.from({ length: 100 }, (_, index) => entry("cat", `c${index}`));
  expect(refusalOf(() => texts(list, { category: "pets" }))).toMatch(/ and 40 more\.$/);
});
