import { readFile } from "node:fs/promises";
import { expect, test, vi } from "vitest";
import { BANK_LANGUAGES, drawAhead, drawThemed, poolFor, seededRandom } from "./index.ts";

const read = (file: string) => readFile(new URL(`../banks/${file}`, import.meta.url), "utf8");
const offline = () => Promise.reject(new Error("offline"));

test.each(Object.keys(BANK_LANGUAGES))(
  "each word of %s has an equal share of draws",
  async (lang) => {
    const pool = await poolFor(read, { lang });
    for (const within of [0.001, 0.999]) {
      const drawn = pool.map((_, row) =>
        drawThemed(read, lang, [], () => (row + within) / pool.length),
      );
      expect(await Promise.all(drawn)).toEqual(pool);
    }
  },
);

test("no word comes twice until the bank is used up, nor twice running after that", async () => {
  const random = seededRandom("pass");
  const { length } = await poolFor(read, { lang: "pt" });
  const dealt: string[] = [];
  while (dealt.length < length + 20) dealt.push((await drawThemed(read, "pt", dealt, random)).text);
  expect(new Set(dealt.slice(0, length)).size).toBe(length);
  expect(new Set(dealt.slice(length)).size).toBe(20);
  expect(dealt[length]).not.toBe(dealt[length - 1]);
});

test("a first word takes one file, however often it was drawn ahead", async () => {
  const [load, random] = [vi.fn(read), seededRandom("ahead")];
  await drawAhead(load, "en-US", random);
  await drawAhead(load, "en-US", random);
  expect(load).toHaveBeenCalledOnce();
  const entry = await drawThemed(load, "en-US", [], random);
  expect(load).toHaveBeenCalledOnce();
  expect(await drawThemed(load, "en-US", [], random)).not.toEqual(entry);
});

test("once one part has come, new words follow without the network", async () => {
  const [load, random] = [vi.fn(read).mockImplementationOnce(offline), seededRandom("gone")];
  await expect(drawThemed(load, "en", [], random)).rejects.toThrow("offline");
  const dealt = [(await drawThemed(load, "en", [], () => 0)).text];
  load.mockImplementation(offline);
  while (dealt.length < 100) dealt.push((await drawThemed(load, "en", dealt, random)).text);
  expect(new Set(dealt).size).toBe(100);
});
