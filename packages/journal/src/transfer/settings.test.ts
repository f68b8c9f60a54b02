import { expect, test } from "vitest";
import { adopt } from "./lists-and-settings.ts";

const LIST = { id: "pets", title: "Pets", lang: "en", entries: [] };
const GERMAN = { lang: "de" };
const ANIMALS = { lang: "en", category: "animals" };

test.each([
  ["English", GERMAN, { lang: "en" }, { lang: "en" }, 1, 0],
  ["a theme in a file that names no language", GERMAN, { category: "animals" }, ANIMALS, 2, 0],
  ["an own list", GERMAN, { ...GERMAN, list: "pets" }, { ...GERMAN, list: "pets" }, 1, 0],
  ["a level", GERMAN, { level: "hard" }, { ...GERMAN, level: "hard" }, 1, 0],
  ["other words than the chosen ones", { lang: "fr" }, ANIMALS, { lang: "fr" }, 0, 2],
  ["another rule", { misses: 4 }, { misses: 9, evil: true }, { misses: 4, evil: true }, 1, 1],
])("a German device is offered %s", async (_, before, offered, after, settings, keptSettings) => {
  let mine = before;
  const device = {
    firstLang: "de",
    lists: async () => [LIST],
    settings: () => mine,
    changeSettings(changes) {
      mine = { ...mine, ...changes };
    },
  };
  expect(await adopt(device, [LIST], offered)).toEqual({ lists: 0, settings, keptSettings });
  expect(mine).toEqual(after);
});
