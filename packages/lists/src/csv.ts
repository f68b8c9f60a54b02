/// <reference path="../../../types/papaparse.d.ts" />
import type { Row } from "./types.ts";

export async function parseCsv(text: string, delimiter: string): Promise<Row[]> {
  const { default: Papa } = await import("papaparse");
  // People and Quizlet leave quotes open. Behind an invisible character, one swallows nothing.
  const quote = `(^|[${delimiter}]) {0,20}(?:("[^"]*(?:""[^"]*){0,999}") *(?=[${delimiter}]|$)|")`;
  const mended = text.replace(
    new RegExp(quote, "gm"),
    (_, before, cell = '\u200B"') => before + cell,
  );
  return Papa.parse(mended, { delimiter, newline: "\n" }).data;
}
