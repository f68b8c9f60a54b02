import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { InputError } from "@hangman/engine";
import { describe, expect, test, vi } from "vitest";
import { say } from "../../messages/src/index.ts";
import { dailyFile } from "./daily.ts";
import { BANK_LANGUAGES, dailyEntry } from "./index.ts";

const read = (file: string) => readFile(new URL(`../banks/${file}`, import.meta.url), "utf8");
const wordOn = async (date: string) => (await dailyEntry(read, date)).text;

/** Each edition's word for 2027-01-01, and the SHA-256 of its words in order. */
const FROZEN: Record<string, [string, string]> = {
  en: ["charger", "a3ef3080246b0a22204f97a25bed74c6c2dae8672edee2c3d0e7681ac36808c7"],
  de: ["tausend", "38db15f9181aa99e702c8d02c82425e7df1b986c7d2f376157ff884831a2be39"],
  es: ["tornado", "f889cbd98153ac8d8099a8fa13d35e2bfc0e3aba09752b9323c8f6af2aeacf2c"],
  fr: ["château", "3db782521913e7ce179ec997985c3e51e123aeb5f8191a6aa52797e095e80fbb"],
  it: ["oliva", "35ddcfb9f0ea869863493bf7275ed0e21a14226eefc3d07d53ed9fe06a5e0a2b"],
  nl: ["ketting", "6ad6fce27f3a152bbb5ee2b2afb33aef49e50b7884d98f091e12e3230100f2b3"],
  pl: ["Argentyna", "584aba30323e735ce4e9948cf2f3153759caa55164dafa762c96e3793b91a3b6"],
  pt: ["Rússia", "4caa8c4fd2927ccf39142313d68bc0817748bbc83fe38ffc924c0aad32fa56dc"],
  ru: ["фонарь", "fc04a0265771dc1713bd3fcf77e3888b747bf74c357fd7204a7eece4bc529903"],
};

describe.each(Object.keys(BANK_LANGUAGES))("the %s list", (edition) => {
  const wordsOf = async () => (await read(dailyFile(edition))).replace(/\t.*\r?/g, "");

  test("is frozen: any change to its words or their order changes days already played", async () => {
    const { text } = await dailyEntry(read, "2027-01-01", edition);
    const hash = createHash("sha256")
      .update(await wordsOf())
      .digest("hex");
    expect([text, hash]).toEqual(FROZEN[edition]);
  });

  test("has at least 600 different single words of 5 to 12 letters", async () => {
    const words = (await wordsOf()).trimEnd().split("\n");
    expect(words.length).toBeGreaterThanOrEqual(600);
    expect(new Set(words).size).toBe(words.length);
    expect(words.filter((word) => !/^\p{L}{5,12}$/u.test(word))).toEqual([]);
  });
});

test("the edition is English unless one is named", async () => {
  expect(await wordOn("1970-01-01")).toBe("chisel");
  expect(await wordOn("2027-01-01")).toBe("charger");
});

test.each([
  ["en-GB", "daily.tsv"],
  ["de", "daily-de.tsv"],
  ["PT-br", "daily-pt.tsv"],
])("the edition %s reads %s alone", async (edition, file) => {
  const load = vi.fn(read);
  await dailyEntry(load, "2027-01-01", edition);
  expect(load.mock.calls).toEqual([[file]]);
});

test.each(["fi", "", "constructor", "../en"])(
  "the edition %j is refused with those that exist",
  async (edition) => {
    const error = await dailyEntry(read, "2027-01-01", edition).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(say(error.notice)).toBe(
      `There is no daily puzzle for "${edition}". Use one of: en, de, es, fr, it, nl, pl, pt, ru.`,
    );
  },
);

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
