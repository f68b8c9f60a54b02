import { readdirSync, readFileSync } from "node:fs";
import { alphabetFor, cleanText, whyUnplayable } from "@hangman/engine";
import { describe, expect, test } from "vitest";
import { dailyFile } from "../src/daily.ts";
import { BANK_LANGUAGES, categoriesOf, type Level, poolFor, wholeBank } from "../src/index.ts";
import { deriveBanks, deriveSizes } from "./banks.ts";
import { MAX_CLUE_LENGTH } from "./clues.ts";
import { BANKS, DATA, packageFile, readThemes, rowsOf } from "./data.ts";
import { unfitWords } from "./fitness.ts";
import { readScowl } from "./scowl.ts";

const read = (file: string) => readFileSync(new URL(file, BANKS), "utf8").replaceAll("\r", "");
const load = async (file: string) => read(file);
const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const textsOf = (entries: readonly { text: string }[]) => entries.map(({ text }) => text);

// biome-ignore lint/complexity/useRegexLiterals: a literal's flag is newer than the compiler's target.
const ONE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");
const FIRST_COURSE = ["colours", "numbers", "days-and-months", "family", "feelings", "verbs"];

/** What the filters flag in the themes, where each is used in its innocent sense. */
const INNOCENT: Record<string, string[]> = {
  en: ["dong", "god", "gods", "ho", "muncher", "puss", "sucking"],
  it: ["battere", "pesce"],
  nl: ["gat", "hol", "muts", "paal", "pijpen"],
  pt: ["comer", "torneira"],
};

test("banks/ is up to date: run `pnpm --filter @hangman/words derive`", {
  timeout: 120_000,
}, () => {
  const derived = deriveBanks();
  const dailyLists = Object.keys(BANK_LANGUAGES).map(dailyFile);
  const files = readdirSync(BANKS, { recursive: true, encoding: "utf8" })
    .filter((path) => path.includes("."))
    .map((path) => path.replaceAll("\\", "/"));
  expect(files.sort()).toEqual([...derived.keys(), ...dailyLists].sort());
  expect(read("../src/sizes.ts")).toBe(deriveSizes());
  expect([...derived.keys()].filter((file) => derived.get(file) !== read(file))).toEqual([]);
});

test("every language folder has a bank", () => {
  const folders = readdirSync(DATA).filter((name) => /^[a-z]{2,3}$/.test(name));
  expect(folders.sort()).toEqual(Object.keys(BANK_LANGUAGES).sort());
  expect(folders).toEqual(expect.arrayContaining(["en", "es", "fr", "de", "pt", "it", "ru"]));
});

describe.each(Object.keys(BANK_LANGUAGES))("the %s bank", async (lang) => {
  const themes = readThemes(lang);
  const bank = await wholeBank(load, { lang });

  test("has enough themes, none of them thin", () => {
    const categories = categoriesOf(themes);
    const sizeOf = (name: string) => themes.filter(({ category }) => category === name).length;
    expect(themes.length).toBeGreaterThanOrEqual(lang === "en" ? 2000 : 1000);
    expect(categories.length).toBeGreaterThanOrEqual(lang === "en" ? 25 : 15);
    expect(categories.filter((name) => sizeOf(name) < 15)).toEqual([]);
  });

  test("lists no word twice", () => {
    const sorted = bank.map(({ text }) => text.toLowerCase()).sort();
    expect(sorted.filter((word, index) => word === sorted[index + 1])).toEqual([]);
  });

  test("can be won with the language's own keys", () => {
    const alphabet = alphabetFor(lang, textsOf(bank));
    const isPlayable = (text: string) => text === cleanText(text) && !whyUnplayable(text);
    expect(alphabet.letters).toBe(alphabetFor(lang).letters);
    // A word that is drawn alone brings its own keyboard, which must give nothing away.
    expect(alphabetFor(lang, textsOf(bank), true).letters).toBe(
      alphabetFor(lang, [], true).letters,
    );
    expect(textsOf(bank).filter((text) => !isPlayable(text))).toEqual([]);
  });

  test("gives each word a category and a short clue that does not hold it", () => {
    const faulty = bank.filter(
      ({ text, clue, category }) =>
        !category ||
        !clue ||
        clue !== cleanText(clue) ||
        clue.length > MAX_CLUE_LENGTH ||
        clue.toLowerCase().includes(text.toLowerCase()),
    );
    expect(faulty).toEqual([]);
  });

  test("passes the classroom filters, clues included", () => {
    const unfit =
      lang === "en" ? unfitWords() : new Set(JSON.parse(packageFile(`naughty-words/${lang}.json`)));
    const used = new Set(bank.flatMap(({ text, clue }) => wordsIn(`${text} ${clue}`)));
    expect([...used].filter((word) => unfit.has(word)).sort()).toEqual(INNOCENT[lang] ?? []);
  });

  test("has the themes of a first course", () => {
    const files = readdirSync(new URL(lang, DATA));
    expect(FIRST_COURSE.filter((theme) => !files.includes(`${theme}.txt`))).toEqual([]);
  });

  test("has at least 12 easy words in every theme", async () => {
    const easy = await poolFor(load, { lang, level: "easy" });
    const easyIn = (name: string) => easy.filter(({ category }) => category === name).length;
    expect(categoriesOf(themes).filter((name) => easyIn(name) < 12)).toEqual([]);
  });

  test("has a picture for 190 easy words, and none for two words", () => {
    const pictures = themes.flatMap(({ picture }) => picture ?? []);
    const easy = themes.filter(({ picture, level }) => picture && level === "easy");
    expect(easy.length).toBeGreaterThanOrEqual(190);
    expect(pictures.filter((it, place) => pictures.indexOf(it) !== place)).toEqual([]);
    expect(pictures.filter((it) => !ONE_EMOJI.test(it))).toEqual([]);
  });

  test.each<Level>(["normal", "hard"])("has at least 100 %s words in its themes", (wanted) => {
    expect(themes.filter(({ level }) => level === wanted).length).toBeGreaterThanOrEqual(100);
  });
});

test.each<[string, Level, string[]]>([
  ["en", "easy", ["sad", "fox", "cat", "elephant", "rain", "restaurant", "red", "Monday"]],
  ["en", "normal", ["jazz", "hedgehog", "ability"]],
  ["en", "hard", ["eucalyptus", "albatross", "triathlon", "zephyr", "recalcitrant"]],
  ["de", "easy", ["Hund", "Katze", "Pferd"]],
])("by familiarity, %s has as %s %j", async (lang, level, words) => {
  const pool = textsOf(await wholeBank(load, { lang, level }));
  expect(words.filter((word) => !pool.includes(word))).toEqual([]);
});

describe("English", async () => {
  const bank = await wholeBank(load, { lang: "en" });

  test("has 10,000 entries with the dictionary", () => {
    expect(bank.length).toBeGreaterThanOrEqual(10_000);
  });

  test("uses every corrected clue, under a category that others share", () => {
    const clues = new Map(bank.map(({ text, clue }) => [text, clue]));
    const unused = rowsOf("dictionary/clues.txt").filter(
      ([word, clue]) => clues.get(word) !== clue,
    );
    const sizeOf = (name: string) => bank.filter(({ category }) => category === name).length;
    expect(unused).toEqual([]);
    expect(categoriesOf(bank).filter((name) => sizeOf(name) < 15)).toEqual([]);
  });

  test("has no easy word in the dictionary", () => {
    expect(read("en-dictionary.tsv")).not.toMatch(/\teasy$/m);
  });

  test("keeps unfit words and their inflections from the solver, and harmless ones in", () => {
    const known = new Set(wordsIn(read("en-solver.txt")));
    const unfit = ["genocide", "massacred", "morons", "opium", "suicidal", "sexiest", "tortures"];
    const harmless = ["boom", "nook", "servant", "assess", "tested", "trapped"];
    expect(unfit.filter((word) => known.has(word))).toEqual([]);
    expect(harmless.filter((word) => !known.has(word))).toEqual([]);
  });
});

describe("British English", async () => {
  const bank = await wholeBank(load, { lang: "en-GB" });

  test("has no spelling that SCOWL knows as only American, but for those that Britain uses too", () => {
    const [american, british] = [readScowl(["american"]), readScowl(["british"])];
    const used = new Set(bank.flatMap((entry) => wordsIn(Object.values(entry).join(" "))));
    const left = [...used].filter((word) => american.has(word) && !british.has(word));
    expect(left.sort().join(" ")).toBe(
      "balk czar gibes gobbledygook hippie naught oversize prized",
    );
  });

  test("lists no word twice, and none in its own clue", () => {
    const sorted = bank.map(({ text }) => text.toLowerCase()).sort();
    expect(sorted.filter((word, index) => word === sorted[index + 1])).toEqual([]);
    expect(bank.filter(({ text, clue }) => clue?.toLowerCase().includes(text))).toEqual([]);
  });

  test("spells a word by its sense", () => {
    const clues = new Map(bank.map(({ text, clue }) => [text, clue]));
    expect(clues.get("metre")).toBe("A little more than a yard");
    expect(clues.get("taxi")).toBe("A cab with a meter");
    expect(clues.get("overcast")).toMatch(/^Grey /);
  });
});
