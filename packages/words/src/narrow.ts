import { type Entry, excerpt, InputError, letterCount, notice } from "@hangman/engine";
import type { Choice, Length } from "./choice.ts";
import type { Bank } from "./files.ts";
import { gradeByMisses } from "./grade.ts";
import { LEVELS, type Level } from "./levels.ts";

const MAX_CATEGORIES_NAMED = 60;
/** Letters whose accent Unicode cannot take off. */
const PLAIN: Readonly<Record<string, string>> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ı: "i",
  ς: "σ",
  ß: "ss",
  œ: "oe",
  æ: "ae",
};

/** In the order of a dictionary, near enough: the language's own would cost a slow collator. */
export function categoriesOf(entries: readonly Entry[]): string[] {
  const names = new Set<string>();
  for (const { category } of entries) if (category) names.add(category);
  return [...names]
    .map((name) => ({ name, key: plain(name) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ name }) => name);
}

export function lengthsOf(entries: readonly Entry[]): number[] {
  return [...new Set(entries.map(({ text }) => letterCount(text)))].sort((a, b) => a - b);
}

/** Narrows a player's own list. Its levels come from comparing its words with each other. */
export function narrow(entries: readonly Entry[], choice: Choice): readonly Entry[] {
  const levels = choice.level ? levelsOf(entries, choice.lang) : [];
  return narrowBank({ entries, levels }, choice);
}

const gradedLists = new WeakMap<readonly Entry[], { lang: string; levels: Level[] }>();

/** Remembered, because every round narrows again and a long list takes seconds to grade. */
function levelsOf(entries: readonly Entry[], lang: string): Level[] {
  const graded = gradedLists.get(entries);
  if (graded?.lang === lang) return graded.levels;
  const levels = gradeByMisses(entries, lang);
  gradedLists.set(entries, { lang, levels });
  return levels;
}

export function narrowBank(bank: Bank, choice: Choice): readonly Entry[] {
  const entries = matching(bank, choice);
  if (entries.length === 0) throw whyEmpty(bank, choice);
  return entries;
}

export function matching(bank: Bank, choice: Omit<Choice, "lang">): readonly Entry[] {
  const { category, level, length } = choice;
  let { entries } = bank;
  if (level) entries = entries.filter((_, index) => bank.levels[index] === level);
  if (category !== undefined) {
    const wanted = plain(category);
    const names = new Set(categoriesOf(entries).filter((name) => plain(name) === wanted));
    entries = entries.filter((entry) => names.has(entry.category ?? ""));
  }
  if (length) entries = entries.filter(({ text }) => isWithin(letterCount(text), length));
  return entries;
}

function isWithin(letters: number, { min, max }: Length): boolean {
  return letters >= min && letters <= max;
}

function plain(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace("colour", "color")
    .replace(/^maths$/, "math")
    .replace(/[-_]/g, " ")
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
}

/** Blames the first of category, level and length that leaves nothing. */
function whyEmpty(bank: Bank, { category, level, length }: Choice): InputError {
  if (category !== undefined && matching(bank, { category }).length === 0) {
    return noSuchCategory(excerpt(category), categoriesOf(bank.entries));
  }
  const asked = { category: excerpt(category ?? ""), level: level ?? "any" };
  const ofAnyLength = matching(bank, { category, level });
  if (length && ofAnyLength.length > 0) {
    const code = category === undefined ? "no-word-of-length" : "no-word-of-length-in-category";
    const lengths = spans(lengthsOf(ofAnyLength));
    return new InputError(code, { ...asked, span: span(length), max: length.max, lengths });
  }
  const levels = LEVELS.filter((other) => matching(bank, { category, level: other }).length > 0);
  if (levels.length === 0) return new InputError("no-word-in-list");
  const code = category === undefined ? "no-word-of-level" : "no-word-of-level-in-category";
  const named = levels.map((other) => notice("level-on-offer", { level: other }));
  return new InputError(code, { ...asked, levels: named });
}

function noSuchCategory(category: string, names: readonly string[]): InputError {
  if (names.length === 0) return new InputError("no-categories", { category });
  const named = names.slice(0, MAX_CATEGORIES_NAMED).map((name) => excerpt(name));
  return new InputError("no-such-category", { category, named, more: names.length - named.length });
}

export function span({ min, max }: Length): string {
  return min === max ? `${min}` : `${min}-${max}`;
}

/** 3, 4, 5 and 9 are "3-5, 9". */
export function spans(sorted: readonly number[]): string {
  const starts = sorted.filter((length) => !sorted.includes(length - 1));
  const ends = sorted.filter((length) => !sorted.includes(length + 1));
  return starts.map((min, index) => span({ min, max: ends[index] ?? min })).join(", ");
}
