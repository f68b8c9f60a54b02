/// <reference path="../../../types/papaparse.d.ts" />
import type { Report } from "@hangman/engine";
import { type Cell, reportGrid, wordTable } from "./report.ts";
import { say } from "./say.ts";

export interface Sheet {
  readonly name: string;
  /** The first row names the columns. */
  readonly rows: readonly (readonly Cell[])[];
}

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** Excel takes 31 characters, and there must be room for a number. */
const NAME_LENGTH = 25;
const WIDTHS = { min: 8, max: 50 };

/** A name such as `=1+1` stays text. */
export async function csvOf(rows: Sheet["rows"]): Promise<string> {
  const { default: Papa } = await import("papaparse");
  // Where a semicolon divides the cells, a formula could follow one, so all text is quoted.
  const quotes = (cell: unknown): boolean => typeof cell === "string";
  // Without the byte order mark, Excel reads accents wrongly.
  return `\uFEFF${Papa.unparse(
    rows.map((row) => [...row]),
    { escapeFormulae: true, quotes },
  )}\r\n`;
}

/** Names that Excel takes: short, unlike each other, and without the signs of a formula's ranges. */
function sheetNames(sheets: readonly Sheet[]): string[] {
  // Excel keeps this one for itself.
  const taken = new Set(["history"]);
  return sheets.map(({ name }) => {
    const stem =
      name
        .replace(/[^\p{L}\p{M}\d()-]+/gu, " ")
        .slice(0, NAME_LENGTH)
        .trim() || "-";
    let free = stem;
    for (let number = 2; taken.has(free.toLowerCase()); number += 1) free = `${stem} (${number})`;
    taken.add(free.toLowerCase());
    return free;
  });
}

function widthsOf([header = [], ...rows]: Sheet["rows"]): { width: number }[] {
  return header.map((name, column) => {
    const cells = [name, ...rows.slice(0, 200).map((row) => row[column])];
    const longest = Math.max(WIDTHS.min, ...cells.map((cell) => `${cell ?? ""}`.length + 2));
    return { width: Math.min(longest, WIDTHS.max) };
  });
}

/** Text is written as text, so no cell becomes a formula or a date. */
export async function xlsxOf(sheets: readonly Sheet[]): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeXlsx } = await import("write-excel-file/universal");
  const names = sheetNames(sheets);
  const workbook = sheets.map(({ rows }, at) => ({
    sheet: names[at],
    columns: widthsOf(rows),
    stickyRowsCount: 1,
    data: rows.map((row, line) =>
      row.map((value) => (line === 0 && value ? { value, fontWeight: "bold" as const } : value)),
    ),
  }));
  return new Uint8Array(await (await writeXlsx(workbook).toBlob()).arrayBuffer());
}

export function reportSheets(report: Report): Sheet[] {
  return [
    { name: say("class-players"), rows: reportGrid(report) },
    { name: say("class-words"), rows: wordTable(report) },
  ];
}
