import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  alphabetFor,
  mistakesIn,
  newGame,
  parseWish,
  patternOf,
  roundOf,
  speechOf,
  spell,
  step,
  whyRefused,
} from "../index.ts";

fc.configureGlobal({ seed: 21, numRuns: 300 });

function begun(word, rules, { lang = "en", ...setup } = {}) {
  const all = { maxMisses: 6, alphabet: alphabetFor(lang, [word]), ...rules };
  return step(newGame(), { type: "round.started", word, mode: "word", rules: all, ...setup });
}
const after = (game, inputs) =>
  [...inputs].reduce((now, typed) => step(now, parseWish(typed, roundOf(now))) ?? now, game);
const spelt = (word, inputs, rules = {}, setup = {}) =>
  roundOf(after(begun(word, { spell: true, ...rules }, setup), inputs));

describe("a spelling", () => {
  test.each([
    ["banana", "ba", "ba____", []],
    ["friend", "freei", "fri___", ["fre"]],
    ["friend", "efeie", "f_____", ["e", "fe", "fi"]],
    ["ice cream", "icek", "ice _____", ["ice k"]],
    ["friend", ["f", "=freind"], "f_____", ["freind"]],
    ["œuf", "ou", "œu_", []],
    ["œuf", "oeu", "œu_", []],
    ["Maßstab", "masst", "maßst__", []],
    ["Maßstab", "massst", "maßst__", []],
  ])("of %s after %s shows %s, with the mistakes %o", (word, inputs, pattern, mistakes) => {
    const round = spelt(word, inputs);
    expect(patternOf(round)).toBe(pattern);
    expect(mistakesIn(round).map(({ text }) => text)).toEqual(mistakes);
    expect(round.misses).toBe(mistakes.length);
  });

  test("is won by the keys of its blanks, in their order", () => {
    const words = fc.stringMatching(/^[abeéßœs]{1,6}([ -][abe]{1,3})?$/);
    const shows = fc.constantFrom(undefined, "first", "ends", "vowels");
    fc.assert(
      fc.property(words, shows, (word, show) => {
        const game = begun(word, { spell: true, show });
        const { cells } = roundOf(game);
        const glyphs = spell(word, game.context.round.setup.rules.alphabet);
        const keys = glyphs.flatMap(({ keys }, at) => (cells[at].text === null ? keys[0] : []));
        expect(keys).not.toEqual([]);
        expect(roundOf(after(game, keys))).toMatchObject({ outcome: "won", misses: 0 });
      }),
    );
  });

  test("names its next letter after its clue, and takes no advice", () => {
    expect(spelt("cat", "c?", {}, { clue: "A pet" })).toMatchObject({ nextLetter: null });
    expect(spelt("cat", "c??", {}, { clue: "A pet" })).toMatchObject({ nextLetter: "a" });
    expect(spelt("cat", "?", { noAdvice: true }).helped).toBe(false);
    const advice = { type: "hint.given", hint: { kind: "advice", letter: "a", chance: 1 } };
    expect(step(begun("cat", { spell: true }), advice)).toBeNull();
  });
});

test.each([
  ["first", "tent", "en", "t__t", "t___"],
  ["ends", "banana", "en", "ba_a_a", "b____a"],
  ["vowels", "yellow", "en", "_e__o_", "_e__o_"],
  ["vowels", "cygne", "fr", "_y__e", "_y__e"],
  ["vowels", "чайка", "ru", "_а__а", "_а__а"],
  ["ends", "ox", "en", "o_", "o_"],
  ["vowels", "eau", "fr", "ea_", "ea_"],
  ["first", "a", "en", "_", "_"],
  ["first", "mm", "en", "__", "m_"],
])("showing %s of %s in %s gives %s to guess and %s to spell", (show, word, lang, ...patterns) => {
  const rounds = [false, true].map((spell) => roundOf(begun(word, { show, spell }, { lang })));
  expect(rounds.map(patternOf)).toEqual(patterns);
  for (const round of rounds) expect(round).toMatchObject({ helped: false, misses: 0 });
});

describe("the cue", () => {
  const cueOf = (game) => roundOf(game).shownWord ?? roundOf(game).clue;
  const silenced = (game) => step(game, { type: "voice.failed" }) ?? game;

  test.each([
    [{ spell: true }, { mode: "list" }, "cat", "cat"],
    [{ spell: true }, { mode: "word" }, null, null],
    [{ spell: true }, { mode: "list", clue: "A pet" }, "A pet", "A pet"],
    [{ spell: true, say: true }, { mode: "list" }, null, "cat"],
    [{ spell: true, say: true }, { mode: "list", clue: "A pet" }, null, "A pet"],
    [{ say: true }, { mode: "list" }, null, null],
    [{ look: true }, { mode: "word" }, "cat", "cat"],
  ])("by %o for %o is %s, and without a voice %s", (rules, setup, ...cues) => {
    const game = begun("cat", rules, setup);
    expect([cueOf(game), cueOf(silenced(game))]).toEqual(cues);
  });

  test("takes no letter while it is the word, and is gone once covered", () => {
    const game = begun("otter", { look: true });
    expect(whyRefused(game, { type: "letter.guessed", letter: "o" }).code).toBe("cover-first");
    expect(JSON.stringify(roundOf(after(game, [""])))).not.toContain("otter");
  });

  test.each([
    ["A pet", ["die Katze", "A pet", "die Katze"]],
    ["🐈‍⬛", ["die Katze", "die Katze"]],
    [undefined, ["die Katze", "die Katze"]],
  ])("with the clue %s is spoken as %o", (clue, parts) => {
    const game = begun("Katze", { say: true }, { clue, article: "die ", lang: "de" });
    expect(speechOf(game)).toEqual({ lang: "de", parts });
    expect(speechOf(after(game, "!"))).toBeNull();
  });
});
