import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { clueParts, type Entry } from "@hangman/engine";
import type { Level } from "../src/levels.ts";

export interface BankEntry extends Entry {
  readonly clue: string;
  readonly category: string;
}

export interface GradedEntry extends BankEntry {
  readonly level: Level;
  readonly picture?: string;
}

/** A theme's third column says how well known the word is. */
const LEVEL_OF_MARK = new Map<string, Level>([
  ["basic", "easy"],
  ["", "normal"],
  ["rare", "hard"],
]);

export const DATA = new URL("../data/", import.meta.url);
export const BANKS = new URL("../banks/", import.meta.url);

export function packageFile(path: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(path), "utf8");
}

function linesOf(file: string): string[] {
  const lines = readFileSync(new URL(file, DATA), "utf8").normalize("NFC").split("\n");
  return lines.map((line) => line.trim()).filter(Boolean);
}

const cellsOf = (line: string): string[] => line.split("|").map((cell) => cell.trim());

/** The rows of a file of data/, without its comments. */
export function rowsOf(file: string): string[][] {
  return linesOf(file)
    .filter((line) => !line.startsWith("#"))
    .map(cellsOf);
}

export function wordsOf(file: string): Set<string> {
  return new Set(rowsOf(file).flatMap(([line = ""]) => line.split(/\s+/)));
}

function readTheme(file: string): GradedEntry[] {
  const category = /^# (.+)/.exec(linesOf(file)[0] ?? "")?.[1];
  if (!category) throw new Error(`data/${file} must start with "# category".`);
  return rowsOf(file).map(([text, clue, ...marks]) => {
    const picture = clueParts(marks.at(-1) ?? "").picture ? marks.pop() : undefined;
    const level = LEVEL_OF_MARK.get(marks.join());
    if (text && clue && level) return { text, clue, category, level, picture };
    throw new Error(
      `data/${file}: write "${text}" as "word | clue", then "| basic" or "| rare" if so, then any "| emoji".`,
    );
  });
}

export function readThemes(lang: string): GradedEntry[] {
  const files = readdirSync(new URL(lang, DATA)).filter((file) => file.endsWith(".txt"));
  return files.sort().flatMap((file) => readTheme(`${lang}/${file}`));
}

export const asFile = (lines: readonly string[]): string => `${lines.join("\n")}\n`;

export function asTsv(entries: readonly GradedEntry[]): string {
  return asFile(
    entries.map(({ text, clue, category, level }) => [text, clue, category, level].join("\t")),
  );
}
