import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Entry } from "@hangman/engine";

export interface BankEntry extends Entry {
  readonly clue: string;
  readonly category: string;
}

export interface ThemedEntry extends BankEntry {
  readonly rare: boolean;
}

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

function readTheme(file: string): ThemedEntry[] {
  const category = /^# (.+)/.exec(linesOf(file)[0] ?? "")?.[1];
  if (!category) throw new Error(`data/${file} must start with "# category".`);
  return rowsOf(file).map(([text, clue, ...marks]) => {
    const rare = marks.join() === "rare";
    if (text && clue && (rare || marks.length === 0)) return { text, clue, category, rare };
    throw new Error(`data/${file}: write "${text}" as "word | clue" or "word | clue | rare".`);
  });
}

export function readThemes(lang: string): ThemedEntry[] {
  const files = readdirSync(new URL(lang, DATA)).filter((file) => file.endsWith(".txt"));
  return files.sort().flatMap((file) => readTheme(`${lang}/${file}`));
}
