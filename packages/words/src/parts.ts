import { type Bank, joined, type LoadBank, readBank } from "./files.ts";
import { THEMED_WORDS } from "./sizes.ts";

/** A language's themes are cut into files of this many rows, so that one word costs one small file. */
export const PART_SIZE = 128;

export function partHolding(lang: string, row: number): string {
  return `${lang}/${String(Math.floor(row / PART_SIZE)).padStart(2, "0")}.tsv`;
}

export const rowCount = (lang: string): number => THEMED_WORDS[lang] ?? 0;

export function partsOf(lang: string): string[] {
  const length = Math.ceil(rowCount(lang) / PART_SIZE);
  return Array.from({ length }, (_, part) => partHolding(lang, part * PART_SIZE));
}

export async function readThemes(load: LoadBank, lang: string): Promise<Bank> {
  return joined(await Promise.all(partsOf(lang).map((file) => readBank(load, file))));
}
