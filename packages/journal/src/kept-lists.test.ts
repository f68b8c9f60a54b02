import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportRounds, importRounds, memoryJournal, parseKeptList } from "./index.ts";

const FILE = readFileSync(new URL("../fixtures/export-2-lists.jsonl", import.meta.url), "utf8");
const LIST = JSON.parse(FILE.split("\n")[1]);

function device(lists = [], settings = {}) {
  return {
    lists: async () => [...lists],
    keep: async (list) => void lists.push(list),
    settings: () => ({ ...settings }),
    changeSettings: (changes) => Object.assign(settings, changes),
  };
}
const importTo = (own, text = FILE) => importRounds(memoryJournal(), text, undefined, own);

test("lists and settings come out of an export as they went in, and only once", async () => {
  const own = device();
  expect(await importTo(own)).toMatchObject({ lists: 1, settings: 2 });
  expect(await importTo(own)).toMatchObject({ lists: 0, settings: 0 });
  expect((await exportRounds(memoryJournal(), own)).lines.join("")).toBe(
    FILE.replace('"version":2', '"version":3'),
  );
});

test("a list that was corrected here stays, beside the file's copy", async () => {
  const corrected = { ...LIST, entries: [{ text: "la niña", clue: null, category: null }] };
  const own = device([corrected], { misses: 3 });
  await importTo(own);
  await importTo(own);
  const copy = { ...LIST, id: `${LIST.id}-2`, title: "Semana 3 (2)" };
  expect(await own.lists()).toEqual([corrected, copy]);
  expect(own.settings()).toEqual({ misses: 3, list: copy.id });
});

test.each([
  ["is missing", FILE.split("\n")[0]],
  ["is cut", FILE.slice(0, -9)],
  ["has a path for an id", FILE.replaceAll(LIST.id, "../a")],
  ["has an entry without a letter", FILE.replace("el niño", "42")],
])("nothing is taken from a file whose list %s", async (_, text) => {
  const own = device();
  await expect(importTo(own, text)).rejects.toThrow("export-list-damaged");
  expect([await own.lists(), own.settings()]).toEqual([[], {}]);
});

test("a list with a rule that is not known is refused for that", () => {
  const entries = [{ text: "cat", clue: null, category: null }];
  const list = { id: "pets", title: "Pets", lang: "en", givesArticles: true, entries };
  expect(parseKeptList(JSON.stringify(list))).toEqual(list);
  expect(() => parseKeptList(JSON.stringify({ ...list, rhymes: true }))).toThrow("unknown-rule");
});
