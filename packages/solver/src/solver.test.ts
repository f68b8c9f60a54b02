import { alphabetFor, InputError, spell } from "@hangman/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSolver } from "./index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 100 });

const solverOf = (words, lang = "en") => createSolver(words, alphabetFor(lang, words));
const at = (pattern, missed = "", more = {}) => ({
  pattern,
  missed,
  chancesLeft: 6 - missed.length,
  ...more,
});

describe("among listed words", () => {
  test("the odds are the share of fitting words, likeliest first", () => {
    const advice = solverOf(["cat", "Cat", "car", "can", "bar", "baa", "cot"]).advise(
      at("_a_", "n"),
    );
    expect(advice.candidates).toBe(3);
    expect(advice.letters).toHaveLength(24);
    expect(advice.letters.slice(0, 5).map(({ letter, hit }) => [letter, hit])).toEqual([
      ["c", 2 / 3],
      ["r", 2 / 3],
      ["b", 1 / 3],
      ["t", 1 / 3],
      ["o", 0],
    ]);
  });

  test("a wrong answer no longer fits", () => {
    const advice = solverOf(["cat", "hat"]).advise(at("_at", "", { wrongAnswers: ["CAT"] }));
    expect(advice).toMatchObject({ letter: "h", candidates: 1 });
  });

  test("a letter that wins more words beats the likeliest", () => {
    // A is in three words but tells them not apart. E is in two, and tells them apart.
    const advice = solverOf(["ab", "ac", "ad", "ef", "fe"]).advise(
      at("__", "", { chancesLeft: 1 }),
    );
    expect([advice.letters[0].letter, advice.letter]).toEqual(["a", "e"]);
  });

  test("a phrase fits by its spaces, digits and signs", () => {
    const solver = solverOf(["ice cream", "ice-cream", "icecreams", "catch 22", "catch 23"]);
    expect(solver.advise(at("___ _____")).candidates).toBe(1);
    expect(solver.advise(at("_____ 22")).candidates).toBe(1);
  });

  test("accents count as the language has them", () => {
    expect(solverOf(["pré", "pre"], "fr").advise(at("__é")).candidates).toBe(1);
    expect(solverOf(["pré", "pro"], "fr").advise(at("pr_", "e")).letter).toBe("o");
    expect(solverOf(["año", "ano"], "es").advise(at("a_o", "n")).letter).toBe("ñ");
    expect(solverOf(["Fuß"], "de").advise(at("fu_")).letter).toBe("s");
  });

  test("a shown ligature leaves open which of its keys was tried", () => {
    expect(solverOf(["œuvre"], "fr").advise(at("œuvr_")).letter).toBe("e");
    expect(solverOf(["œuvre"], "fr").missesOn("œuvre", 6)).toBe(0);
  });
});

describe("where no listed word fits", () => {
  test("the list's spelling is followed", () => {
    const advice = solverOf(["walking", "talking", "singing", "ring"]).advise(at("jumpi_g"));
    expect(advice).toMatchObject({ letter: "n", candidates: 0 });
  });

  test("each word of a phrase is looked up", () => {
    expect(solverOf(["lynx", "wild", "cat"]).advise(at("wild lyn_")).letter).toBe("x");
  });

  test.each([
    ["en", "aeiou"],
    ["ru", "аеиоу"],
  ])("an empty list in %s starts with a vowel", (lang, vowels) => {
    expect(vowels).toContain(solverOf([], lang).advise(at("_____")).letter);
  });

  test("the longest pattern still has odds", () => {
    const { letters } = solverOf(["cat"]).advise(at(`${"zq".repeat(99)}__`));
    expect(letters.every(({ hit }) => hit >= 0 && hit <= 1)).toBe(true);
    expect(letters[0].hit).toBeGreaterThan(0);
  });

  test("there is no advice once every letter is tried", () => {
    const position = at("_", alphabetFor("en").letters);
    expect(() => solverOf([]).advise(position)).toThrow(InputError);
  });
});

describe("missesOn", () => {
  test("counts misses, and stops at the limit", () => {
    const solver = solverOf(["bat", "cat", "hat", "mat"]);
    const misses = (limit) =>
      ["bat", "cat", "hat", "mat"].map((word) => solver.missesOn(word, limit));
    expect(misses(6).sort()).toEqual([0, 1, 2, 3]);
    expect(misses(2).sort()).toEqual([0, 1, 2, 2]);
  });

  test("takes a word with an underscore, or a letter that has no key", () => {
    expect(solverOf(["a_b"]).missesOn("a_b", 6)).toBe(0);
    expect(solverOf(["cat"]).missesOn("cжt", 26)).toBe(26);
  });

  test("wins every listed word in an alphabet of more than 32 letters", () => {
    const words = [...alphabetFor("hy").letters].map((letter) => `աա${letter}`);
    const solver = solverOf(words, "hy");
    expect(words.map((word) => solver.missesOn(word, 38)).sort((a, b) => a - b)).toEqual([
      0,
      ...Array(37).keys(),
    ]);
  });
});

describe.each([
  ["fr", "abeéèoœ -"],
  ["uk", "абґїщяь'"],
])("in %s", (lang, characters) => {
  const alphabet = alphabetFor(lang, [characters]);
  const word = fc.string({ unit: fc.constantFrom(...characters), minLength: 2, maxLength: 3 });
  const list = fc.array(word, { maxLength: 60, size: "max" });
  const keys = [...alphabet.letters].filter((key) => characters.includes(key));
  const turn = fc.record({
    secret: word,
    tried: fc.subarray(keys),
    chancesLeft: fc.integer({ min: 0, max: 6 }),
  });

  function positionOf({ secret, tried, chancesLeft }) {
    const glyphs = spell(secret, alphabet);
    const isShown = (glyph) => !glyph.keys || tried.some((key) => glyph.keys.includes(key));
    return {
      pattern: glyphs.map((glyph) => (isShown(glyph) ? glyph.text : "_")).join(""),
      missed: tried.filter((key) => !glyphs.some((glyph) => glyph.keys.includes(key))).join(""),
      chancesLeft,
    };
  }

  test("a listed secret always fits, and advice is never a tried letter", () => {
    fc.assert(
      fc.property(list, turn, fc.boolean(), (words, played, isListed) => {
        const position = positionOf(played);
        fc.pre(position.pattern.includes("_"));
        // Only a list with the secret in it can tell which key of a ligature was tried.
        fc.pre(isListed || !position.pattern.includes("œ"));
        const solver = createSolver(isListed ? [...words, played.secret] : words, alphabet);
        const { letter, letters, candidates } = solver.advise(position);
        expect(played.tried).not.toContain(letter);
        expect(letters.map((odds) => odds.letter)).toContain(letter);
        expect(letters.every(({ hit }) => hit >= 0 && hit <= 1)).toBe(true);
        expect(candidates).toBeGreaterThanOrEqual(isListed ? 1 : 0);
      }),
    );
  });

  test("advice does not depend on what was asked before", () => {
    fc.assert(
      fc.property(list, fc.array(turn, { maxLength: 6 }), (words, turns) => {
        const positions = turns.map(positionOf);
        const used = createSolver(words, alphabet);
        expect(positions.map((position) => used.advise(position))).toEqual(
          positions.map((position) => createSolver(words, alphabet).advise(position)),
        );
      }),
      { numRuns: 30 },
    );
  });
});
