import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { picturedPool, suggestPictures } from "./pictures.ts";

const load = (file: string) => readFile(new URL(`../banks/${file}`, import.meta.url), "utf8");
const entry = (text: string, clue: string | null = null) => ({ text, clue, category: null });

test("words with pictures come from one small file, and are easy unless a level is chosen", async () => {
  const asked: string[] = [];
  const counting = (file: string) => load(file).finally(() => asked.push(file));
  const easy = await picturedPool(counting, { lang: "de", category: "Tiere" });
  const normal = await picturedPool(counting, { lang: "de", level: "normal" });
  expect(easy).toContainEqual({ text: "Katze", clue: "🐈", category: "Tiere" });
  expect(easy.map(({ text }) => text)).not.toContain("Igel");
  expect(normal.map(({ text }) => text)).toContain("Igel");
  expect(asked).toEqual(["pictures-de.tsv"]);
});

test("a theme without pictures is refused", async () => {
  await expect(picturedPool(load, { lang: "en", category: "sayings" })).rejects.toMatchObject({
    notice: { code: "no-pictured-word" },
  });
});

test("pictures are suggested whatever a word's case and article, and replace none", async () => {
  const list = [
    entry("The Cat", "It purrs"),
    entry("dog", "🐶"),
    entry("because"),
    entry("aeroplane"),
  ];
  expect([...(await suggestPictures(load, "en-GB", list))]).toEqual([
    ["The Cat", "🐈"],
    ["aeroplane", "✈️"],
  ]);
});
