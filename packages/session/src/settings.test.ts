import { ARTS } from "@hangman/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSettings } from "./settings.ts";

const DEFAULTS = {
  lang: "en",
  misses: 6,
  picture: "gallows",
  clues: false,
  pictureClues: false,
  evil: false,
  strictAccents: false,
  givesArticles: false,
  spell: false,
  say: false,
  look: false,
  inOrder: false,
  noReading: false,
  saves: true,
};

test.each(["", "null", "[]", "7", '{"misses":['])("%j gives the defaults", (json) => {
  expect(parseSettings(json)).toEqual(DEFAULTS);
});

test("a bad setting does not spoil the good ones", () => {
  const saved = { lang: "pt_br", misses: 27, picture: "flower", shortest: 2.5, level: "easy" };
  expect(parseSettings(JSON.stringify(saved))).toEqual({
    ...DEFAULTS,
    lang: "pt-BR",
    picture: "flower",
    level: "easy",
  });
});

test("whatever is stored, the settings can be played and survive being stored again", () => {
  const names = fc.constantFrom(...Object.keys(DEFAULTS), "list", "level", "shortest", "longest");
  const values = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 30 }));
  fc.assert(
    fc.property(fc.dictionary(names, values), (saved) => {
      const settings = parseSettings(JSON.stringify(saved));
      expect(ARTS).toContain(settings.picture);
      expect(String(settings.misses)).toMatch(/^(auto|[1-9]|1\d|2[0-6])$/);
      expect(parseSettings(JSON.stringify(settings))).toEqual(settings);
    }),
    { seed: 1 },
  );
});
