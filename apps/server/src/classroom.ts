/// <reference path="../../../types/naughty-words.d.ts" />
import { baseLanguage } from "@hangman/engine";
import unfitWords from "naughty-words";

/** Given names that a list holds. */
const NAMES = new Set(["anita", "del", "dick", "fanny", "pau", "pippa", "willy"]);
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  $: "s",
  "@": "a",
};

const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[01345$@]/g, (sign) => LOOK_ALIKES[sign] ?? sign);
const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** Spaces hide no word, but "Ana L." is a name and an initial. */
function runTogether(words: string[]): string {
  const longer = words.filter((word) => word.length > 1);
  return (longer.length > 0 ? longer : words).join("");
}

const lists = new Map<string, Set<string>>();

function listFor(language: string): Set<string> {
  const words = ["en", language].flatMap((tag) =>
    Object.hasOwn(unfitWords, tag) ? (unfitWords[tag] ?? []) : [],
  );
  const list = lists.get(language) ?? new Set(words.map((word) => wordsIn(plain(word)).join("")));
  lists.set(language, list);
  return list;
}

/**
 * Whether a player's text may go on a classroom's projector, by the lists of English and of the
 * room's language. It goes by whole words, as parts of words would bar innocent names.
 */
export function isFitForClass(text: string, lang: string): boolean {
  const unfit = listFor(baseLanguage(lang));
  const readings = [
    plain(text),
    plain(text.replace(/\d+/g, " ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")),
  ];
  const candidates = readings.map(wordsIn).flatMap((words) => [...words, runTogether(words)]);
  return !candidates.some((word) => word.length > 2 && unfit.has(word) && !NAMES.has(word));
}
