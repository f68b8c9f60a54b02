import { cleanText } from "@hangman/engine";
import type { Grid, Row } from "../types.ts";

export const SAMPLE_SIZE = 300;

/** A dictionary is nearly all such words, and they need no closer look. */
export const isPlainWord = (text = ""): boolean => /^[a-zA-Z][a-zA-Z']{0,60}$/.test(text);
/** Whatever is cut off here is far past every limit, and looking into it would be slow. */
export const clip = (raw: string): string => raw.trim().slice(0, 1200);
export const tidy = (cell = ""): string => cell && cleanText(clip(cell));
export const isFilled = (cell: string): boolean => cell.trim() !== "";
export const filledCells = (row: Row = []): string[] => row.filter(isFilled);
export const hasText = (row: Row = []): boolean => row.some(isFilled);
export const wordCount = (text: string): number => text.trim().split(/\s+/, 30).length;
export const isCapitalised = (text = ""): boolean => /^\P{L}*\p{Lu}/u.test(text);
export const isUpperCase = (text: string): boolean => !/\p{Ll}/u.test(text);
export const isPlural = (text: string): boolean => /s$/i.test(text);

/** A row as its author wrote it. */
export const lineAt = ({ rows, lines }: Grid, at: number): string =>
  tidy(lines?.[at] ?? filledCells(rows[at]).slice(0, 100).join(", "));

/** The part of the items that passes, from 0 to 1. */
export function share<T>(items: readonly T[], passes: (item: T) => unknown): number {
  return items.filter(passes).length / (items.length || 1);
}

/** Whether two columns seem to be in two languages: by their accents, capitals or endings. */
export function areTwoLanguages(
  one: readonly string[],
  other: readonly string[],
  margin = 0.5,
): boolean {
  const hasAccents = (cells: readonly string[]): boolean =>
    share(cells, (cell) => /[^ -~’]/.test(cell)) > 0.1;
  const differ = (sign: RegExp): boolean =>
    Math.abs(share(one, (cell) => sign.test(cell)) - share(other, (cell) => sign.test(cell))) >
    margin;
  return hasAccents(one) !== hasAccents(other) || [/^\p{Lu}/u, /[aio]$/i, / /].some(differ);
}

/** The first items that hold anything are enough to judge a list by. */
export function sampleOf<T>(items: readonly T[], holds: (item: T) => boolean): T[] {
  return items.slice(0, 2000).filter(holds).slice(0, SAMPLE_SIZE);
}
