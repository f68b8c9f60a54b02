import { readFile } from "node:fs/promises";
import { expect, test, vi } from "vitest";
import { BANK_LANGUAGES, drawAhead, drawThemed, poolFor, seededRandom, themedAt } from "./index.ts";

const read = (file: string) => readFile(new URL(`../banks/${file}`, import.meta.url), "utf8");
const offline = () => Promise.reject(new Error("offline"));

test.each(Object.keys(BANK_LANGUAGES))(
  "%s deals all of a level before any other word",
  async (lang) => {
    const [hard, random] = [await themedAt(read, lang, "hard"), seededRandom(lang)];
    const dealt: string[] = [];
    while (dealt.length < hard.size)
      dealt.push((await drawThemed(read, lang, "hard", dealt, random)).text);
    expect(hard.size).toBeGreaterThan(100);
    expect(new Set(dealt)).toEqual(hard);
  },
);

test("no word comes twice until the bank is used up, nor twice running after that", async () => {
  const random = seededRandom("pass");
  const { length } = await poolFor(read, { lang: "pt" });
  const dealt: string[] = [];
  while (dealt.length < length + 20)
    dealt.push((await drawThemed(read, "pt", "hard", dealt, random)).text);
  expect(new Set(dealt.slice(0, length)).size).toBe(length);
  expect(new Set(dealt.slice(length)).size).toBe(20);
  expect(dealt[length]).not.toBe(dealt[length - 1]);
});

test("a first word takes one file, however often it was drawn ahead", async () => {
  const [load, random] = [vi.fn(read), seededRandom("ahead")];
  await drawAhead(load, "en-US", random);
  await drawAhead(load, "en-US", random);
  expect(load).toHaveBeenCalledOnce();
  const entry = await drawThemed(load, "en-US", "hard", [], random);
  expect(load).toHaveBeenCalledOnce();
  expect(await drawThemed(load, "en-US", "hard", [], random)).not.toEqual(entry);
});

test("once one part has come, new words follow without the network", async () => {
  const [load, random] = [vi.fn(read).mockImplementationOnce(offline), seededRandom("gone")];
  await expect(drawThemed(load, "en", "hard", [], random)).rejects.toThrow("offline");
  const dealt = [(await drawThemed(load, "en", "hard", [], () => 0)).text];
  load.mockImplementation(offline);
  while (dealt.length < 100) dealt.push((await drawThemed(load, "en", "hard", dealt, random)).text);
  expect(new Set(dealt).size).toBe(100);
});
