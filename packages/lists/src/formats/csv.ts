/// <reference path="../../../../types/papaparse.d.ts" />
import type { Entry } from "@hangman/engine";
import type { Row } from "../types.ts";

export const isCsv = (name: string): boolean => /\.[ct]sv$/i.test(name);

/** Without a delimiter, the library finds it. */
export async function parseCsv(text: string, delimiter: string): Promise<Row[]> {
  const { default: Papa } = await import("papaparse");
  if (!delimiter) return Papa.parse(text, { delimiter, newline: "\n", skipEmptyLines: true }).data;
  // People and Quizlet leave quotes open. Behind an invisible character, one swallows nothing.
  const quote = `(^|[${delimiter}]) {0,20}(?:("[^"]*(?:""[^"]*){0,999}") *(?=[${delimiter}]|$)|")`;
  const mended = text.replace(
    new RegExp(quote, "gm"),
    (_, before, cell = '\u200B"') => before + cell,
  );
  return Papa.parse(mended, { delimiter, newline: "\n" }).data;
}

/** A list as a table that this reader takes back as it was. */
export function listRows(entries: readonly Entry[]): string[][] {
  const rows = entries.map(({ text, clue, category }) => [text, clue ?? "", category ?? ""]);
  return [["Word", "Clue", "Category"], ...rows];
}

/** A file that this reader and any spreadsheet open as it was. No cell becomes a formula. */
export async function listCsv(entries: readonly Entry[]): Promise<string> {
  const { default: Papa } = await import("papaparse");
  // Without the byte order mark, Excel reads accents wrongly.
  return `\uFEFF${Papa.unparse(listRows(entries), { escapeFormulae: true, quotes: true })}\r\n`;
}
