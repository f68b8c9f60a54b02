import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { InputError } from "@hangman/engine";
import { expect, test } from "vitest";
import { dailyEntry } from "./index.ts";

const read = (file: string) => readFile(new URL(`../banks/${file}`, import.meta.url), "utf8");
const wordOn = async (date: string) => (await dailyEntry(read, date)).text;

test("the list is frozen: any change to its words or their order changes days already played", async () => {
  const words = (await read("daily.tsv")).replace(/\t.*\r?/g, "");
  expect(createHash("sha256").update(words).digest("hex")).toBe(
    "a3ef3080246b0a22204f97a25bed74c6c2dae8672edee2c3d0e7681ac36808c7",
  );
  expect(await wordOn("1970-01-01")).toBe("chisel");
  expect(await wordOn("2027-01-01")).toBe("charger");
});

test.each(["1968-06-01", "2026-01-01"])("no word repeats in four years from %s", async (first) => {
  const dates = Array.from({ length: 1461 }, (_, day) =>
    new Date(Date.parse(first) + day * 86_400_000).toISOString().slice(0, 10),
  );
  expect(new Set(await Promise.all(dates.map(wordOn))).size).toBe(dates.length);
});

test.each(["0001-01-01", "2028-02-29", "9999-12-31"])("%s has a puzzle", async (date) => {
  expect(await dailyEntry(read, date)).toEqual({
    text: expect.stringMatching(/^[a-z]{5,12}$/i),
    clue: expect.stringMatching(/\w/),
    category: expect.stringMatching(/\w/),
  });
});

test.each(["", "today", "2027-02-29", "2027-04-31", "2027-13-01", "2027-1-1", "2027-01-01T00"])(
  "%j is not a date",
  async (date) => {
    await expect(wordOn(date)).rejects.toThrow(InputError);
  },
);
