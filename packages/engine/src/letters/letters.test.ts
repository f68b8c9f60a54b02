import { afterEach, describe, expect, test, vi } from "vitest";
import released from "../../fixtures/first-release-keys.json";
import {
  alphabetFor,
  cleanText,
  LANGUAGES,
  newGame,
  parseWish,
  patternOf,
  replay,
  roundOf,
  secretOf,
  step,
  suggestLanguage,
  whyUnplayable,
} from "../index.ts";
import { lettersOf } from "./table.ts";

afterEach(() => vi.unstubAllGlobals());

function after(lang, text, inputs, { strict = false, gives = false } = {}) {
  const rules = { maxMisses: 6, alphabet: alphabetFor(lang, [text], strict) };
  let game = step(newGame(), {
    type: "round.started",
    mode: "word",
    rules,
    ...secretOf(text, lang, gives),
  });
  for (const typed of inputs) game = step(game, parseWish(typed, roundOf(game))) ?? game;
  return roundOf(game);
}

describe("keyboards", () => {
  test.each(Object.entries(released))(
    "%s has the keys and folds of the first release",
    (lang, old) => {
      expect(alphabetFor(lang, Object.keys(old.folds))).toMatchObject(old);
    },
  );

  test.each(LANGUAGES)("%s has one keyboard for all of its letters, strict or not", (lang) => {
    const { keys, accented } = lettersOf(lang);
    for (const strict of [false, true]) {
      const { letters } = alphabetFor(lang, [], strict);
      expect(alphabetFor(lang, [keys + accented], strict).letters).toBe(letters);
      expect(new Set(letters).size).toBe([...letters].length);
      if (strict) expect([...letters].sort()).toEqual([...(keys + accented)].sort());
    }
  });

  test.each([
    ["hi", "किताब", "स"],
    ["th", "หนังสือ", "ฮ"],
    ["ta", "புத்தகம்", "ழ"],
    ["he", "שָׁלוֹם", "ק"],
    ["ar", "مدرسة", "غ"],
    ["fa", "کتاب", "ژ"],
    ["ja", "ラーメン", "ぬ"],
  ])("in %s, %s adds no key, there is no a to z, and %s is a miss", (lang, word, letter) => {
    expect(alphabetFor(lang, [word]).letters).toBe(alphabetFor(lang).letters);
    expect(alphabetFor(lang).letters).not.toMatch(/[a-z]/);
    expect(after(lang, word, [letter]).misses).toBe(1);
    expect(
      after(
        lang,
        word,
        [...word].filter((own) => /\p{L}/u.test(own)),
      ).outcome,
    ).toBe("won");
  });

  test.each([
    ["he", "מים", "מ", "מ_ם"],
    ["he", "מים", "ם", "מ_ם"],
    ["ar", "أسماء", "ا", "أ__اء"],
    ["fa", "سیب", "ي", "_ی_"],
    ["ja", "がっこう", "カ", "が___"],
    ["ja", "がっこう", "つ", "_っ__"],
    ["ja", "ケーキ", "け", "ケー_"],
  ])("in %s, %s after %s shows %s", (lang, word, letter, shown) => {
    expect(patternOf(after(lang, word, [letter]))).toBe(shown);
  });

  test("a word in a script that is not the language's brings that script's whole keyboard", () => {
    expect(alphabetFor("en", ["किताब"]).letters).toBe(alphabetFor("en", ["पानी"]).letters);
    expect(alphabetFor("en", ["й"]).letters).toBe(alphabetFor("en", ["кот"]).letters);
  });

  test("no collator is asked", () => {
    vi.stubGlobal("Intl", undefined);
    expect(alphabetFor("nn", ["bär"]).folds).toEqual({ ä: "æ" });
    expect(alphabetFor("is", ["sø"]).folds).toEqual({ ø: "ö" });
  });

  test("Persian keeps its non-joiner, which no other text does", () => {
    expect(["می\u200cروم", "ca\u200ct"].map(cleanText)).toEqual(["می\u200cروم", "cat"]);
    expect(after("fa", "می\u200cروم", [..."میرو"]).outcome).toBe("won");
  });

  test.each(["猫", "한글", "ねこ猫"])("%s is refused", (word) => {
    expect(whyUnplayable(word)).toBe("wide");
  });
});

describe("a whole answer", () => {
  test.each([
    ["de", "schön", "schoen", {}, "won"],
    ["de", "Mütze", "Muetze", {}, "won"],
    ["de", "Größenwahn für Bären", "groessenwahn fur baeren", {}, "won"],
    ["de", "schon", "schoen", {}, "unfinished"],
    ["de", "Poet", "pot", {}, "unfinished"],
    ["fr", "Noël", "noeel", {}, "unfinished"],
    ["de", "schön", "schoen", { strict: true }, "unfinished"],
    ["de", "Straße", "strasse", { strict: true }, "unfinished"],
    ["fr", "élève", "elève", { strict: true }, "unfinished"],
    ["fr", "élève", "ÉLÈVE", { strict: true }, "won"],
    ["en", "naïve", "naive", { strict: true }, "unfinished"],
    ["de", "der Hund", "Hund", {}, "unfinished"],
    ["de", "der Hund", "Hund", { gives: true }, "won"],
    ["de", "der Hund", "der Hund", { gives: true }, "won"],
    ["de", "der Hund", "die Hund", { gives: true }, "unfinished"],
    ["es", "el elefante", "elefante", { gives: true }, "won"],
  ])("in %s, for %s, %s with %j is %s", (lang, word, answer, rules, outcome) => {
    expect(after(lang, word, [`=${answer}`], rules).outcome).toBe(outcome);
  });

  test("that missed in a stored round still misses", () => {
    const { spellings, ...alphabet } = alphabetFor("de", ["schön"]);
    const started = {
      type: "round.started",
      word: "schön",
      mode: "word",
      rules: { maxMisses: 6, alphabet },
    };
    expect(roundOf(replay([started, { type: "answer.tried", answer: "schoen" }]).game).misses).toBe(
      1,
    );
  });
});

test.each([
  ["fr", "l'eau", "l'___"],
  ["fr", "L’école", "l’_____"],
  ["en", "to run", "to ___"],
  ["en", "to", "__"],
  ["en", "tomato", "______"],
  ["en", "die hard", "___ ____"],
])("in %s, with its article given, %s starts as %s", (lang, word, shown) => {
  expect(patternOf(after(lang, word, [], { gives: true }))).toBe(shown);
});

test.each([
  ["es", "perro, gato, casa, niño, mesa, silla, libro, agua", ["en-GB"]],
  ["es", "el perro, la casa, el gato", ["de"]],
  ["de", "der Hund, die Katze, das Pferd", ["en"]],
  ["de", "Bär, Löwe, Maus", ["en"]],
  ["fr", "été, hiver, cœur", ["en"]],
  ["pt", "pão, maçã, leite", ["es"]],
  ["pl", "żółw, kot, pies", []],
  ["ru", "кот, ёж", ["en"]],
  ["uk", "кіт, їжак", ["ru"]],
  ["he", "שלום, מים", ["en"]],
  ["fa", "پدر, گل", ["en"]],
  ["ja", "ねこ, パン", ["en"]],
  ["en", "cat, dog, café, tea, milk, bread, jam, egg", ["en-US", "fr"]],
  ["en", "cat, dog", ["ru"]],
  ["it", "cane, gatto", ["it-IT", "en"]],
  ["sv", "björn, älg, får", ["sv"]],
])("%s is suggested for %s, in a browser that likes %j", (lang, words, preferred) => {
  expect(suggestLanguage(words.split(", "), preferred)).toBe(lang);
});
