import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { dailyEntry, drawThemed, firstBank, poolFor, solverWords } from "./index.ts";

const load = (file: string) => readFile(new URL(`../banks/${file}`, import.meta.url), "utf8");
const textsIn = async (lang: string, category?: string) =>
  (await poolFor(load, { lang, category })).map(({ text }) => text);

test.each([
  [["en-GB", "en"], "en-GB"],
  [["cy-GB", "en-gb"], "en-GB"],
  [["en-AU"], "en-GB"],
  [["en-US", "en-GB"], "en"],
  [["pt-PT", "en-GB"], "pt"],
  [["ja"], undefined],
])("a browser with %j starts with %s", (tags, bank) => {
  expect(firstBank(tags)).toBe(bank);
});

test("each row keeps its place, and neither spelling leaks into the other", async () => {
  const [british, american] = [await textsIn("en-GB"), await textsIn("en")];
  const place = american.indexOf("harbor");
  const draw = () => (place + 0.5) / american.length;
  const others = [...british, ...american].filter((text) => !/^harbou?r$/.test(text));
  expect(british[place]).toBe("harbour");
  expect((await drawThemed(load, "en-GB", "normal", others, draw)).text).toBe("harbour");
  expect((await drawThemed(load, "en", "normal", others, draw)).text).toBe("harbor");
});

test("a theme answers to both of its names", async () => {
  expect(await textsIn("en-GB", "math")).toEqual(await textsIn("en-GB", "maths"));
});

test("the solver knows each British word once", async () => {
  const known = await solverWords(load, "en-GB");
  expect(known.filter((word) => ["grey", "gray"].includes(word))).toEqual(["grey"]);
});

test("the daily word is the same for everyone", async () => {
  const rows = (await load("daily.tsv")).split("\n");
  const day = new Date(rows.findIndex((row) => row.startsWith("harbor\t")) * 86_400_000);
  expect((await dailyEntry(load, day.toJSON().slice(0, 10), "en-GB")).text).toBe("harbor");
});
