import { readFile } from "node:fs/promises";
import { InputError } from "@hangman/engine";
import { expect, test, vi } from "vitest";
import { say } from "../../messages/src/index.ts";
import { type Choice, poolFor, solverWords, wholeBank } from "./index.ts";
import { partsOf } from "./parts.ts";

const read = (file: string) => readFile(new URL(`../banks/${file}`, import.meta.url), "utf8");
const THEMES = partsOf("en");
const BOTH = [...THEMES, "en-dictionary.tsv"];

test.each<[Partial<Choice>, string[]]>([
  [{}, THEMES],
  [{ level: "easy" }, THEMES],
  [{ category: "Animals" }, THEMES],
  [{ length: { min: 5, max: 5 } }, THEMES],
  [{ level: "hard" }, BOTH],
  [{ category: "money" }, BOTH],
  [{ category: "actions", length: { min: 11, max: 11 } }, BOTH],
  [{ lang: "pt-BR", level: "hard" }, partsOf("pt")],
])("two games of %j read only the files that they need, once", async (choice, files) => {
  const load = vi.fn(read);
  const pool = await poolFor(load, { lang: "en", ...choice });
  expect(pool.length).toBeGreaterThanOrEqual(10);
  expect(await poolFor(load, { lang: "en", ...choice })).toEqual(pool);
  expect(load.mock.calls.flat()).toEqual(files);
});

test("the whole bank has both kinds of entry, and no more fields than an entry has", async () => {
  const animals = await wholeBank(read, { lang: "en", category: "animals" });
  expect(animals).toContainEqual({ text: "donkey", clue: "It says hee-haw", category: "animals" });
  expect(animals).toContainEqual({ text: "pony", clue: "A small horse", category: "animals" });
});

test.each<[Choice, RegExp]>([
  [{ lang: "fi" }, /no built-in words for "fi".* en, de, es, fr, it, nl, pl, pt, ru\.$/],
  [{ lang: "constructor" }, /no built-in words/],
  [{ lang: "en", category: "cars" }, /no category "cars"\. Categories: actions, .*money.*space/],
  [{ lang: "de", length: { min: 90, max: 90 } }, /no word of 90 letters\. Lengths: \d/],
])("%j is refused with what exists", async (choice, message) => {
  await expect(poolFor(read, choice)).rejects.toThrow(InputError);
  expect(await poolFor(read, choice).catch((error) => say(error.notice))).toMatch(message);
});

test("a failed read is tried again", async () => {
  const load = vi.fn(read).mockRejectedValueOnce(new Error("offline"));
  await expect(poolFor(load, { lang: "fr" })).rejects.toThrow("offline");
  expect((await poolFor(load, { lang: "fr" })).length).toBeGreaterThan(500);
});

test("a checkout with Windows line ends reads the same", async () => {
  const crlf = async (file: string) => (await read(file)).replaceAll("\n", "\r\n");
  const choice = { lang: "es", level: "easy" } as const;
  expect(await poolFor(crlf, choice)).toEqual(await poolFor(read, choice));
});

test("the solver knows each word of the bank once, and in English many more", async () => {
  const words = await solverWords(read, "en-US");
  const known = new Set(words.map((word) => word.toLowerCase()));
  const bank = await wholeBank(read, { lang: "en" });
  expect(known.size).toBe(words.length);
  expect(known.size).toBeGreaterThan(60_000);
  expect(bank.filter(({ text }) => !known.has(text.toLowerCase()))).toEqual([]);
  expect(["jumped", "colour"].filter((word) => !known.has(word))).toEqual([]);
  const russian = await wholeBank(read, { lang: "ru" });
  expect(await solverWords(read, "ru")).toEqual(russian.map(({ text }) => text));
});
