import { alphabetFor, toKeys } from "@hangman/engine";
import { expect, test } from "vitest";
import { open } from "../../testing/harness.ts";
import { readLoosely } from "./loosely.ts";

test.each([
  ["de", "Straße", "as s"],
  ["de", "Straße", "apart"],
  ["es", "árbol", "as a"],
  ["es", "árbol", "apart"],
])("in %s the computer spells %s, whose odd letter I count %s", async (lang, word, counted) => {
  const player = open({ settings: { lang, misses: 10 } });
  const cells = [...word.toLowerCase()];
  const keysOf = (cell) => (counted === "apart" ? cell : cell + toKeys(cell, alphabetFor(lang)));
  let { guessing } = await player.run("shape", { typed: `${cells.length}` });
  while (guessing.question) {
    const { letter } = guessing.question;
    const places = cells.flatMap((cell, at) => (keysOf(cell).includes(letter) ? at + 1 : []));
    ({ guessing } = await player.run("places", { typed: places.join(" ") }));
  }
  expect(guessing.word).toBe(word);
});

test.each([
  ["de", "stra_e", "Straße", "ß"],
  ["es", "arb_l", "árbol", "o"],
  ["es", "árb_l", "árbol", "o"],
])("in %s the solver reads %s as %s", async (lang, pattern, word, letter) => {
  const position = { pattern, missed: "", chancesLeft: 6 };
  const found = await readLoosely(open().ports.solver, alphabetFor(lang), position);
  expect(found).toMatchObject({ words: [word], advice: { letter } });
});
