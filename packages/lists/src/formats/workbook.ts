import { read, utils, type WorkSheet } from "@e965/xlsx";
import { InputError } from "@hangman/engine";
import { filledCells, isFilled } from "../cells/cells.ts";
import { checkCells } from "../limits.ts";
import type { Grid } from "../types.ts";

/** Cells as they are displayed. A sheet's own idea of its size may be every cell there is. */
function rowsOf(sheet: WorkSheet): string[][] {
  const rows: string[][] = [];
  let cells = 0;
  for (const [address, cell] of Object.entries(sheet)) {
    if (address.startsWith("!") || cell.t === "e" || !isFilled(utils.format_cell(cell))) continue;
    const { r, c } = utils.decode_cell(address);
    checkCells(r);
    const row = rows[r] ?? [];
    for (rows[r] = row; row.length <= c; checkCells(++cells)) row.push("");
    row[c] = utils.format_cell(cell);
  }
  const hasColumns = rows.some((row) => filledCells(row).length > 1);
  for (const { s: from, e: to } of sheet["!merges"] ?? []) {
    const [top = [], last] = [rows[from.r], Math.min(to.r, rows.length)];
    const text = top[from.c] ?? "";
    // A cell merged across the table is a heading, and one merged downward is in each of its rows.
    if (hasColumns && to.c > from.c && text && filledCells(top).length === 1)
      top[from.c] = `# ${text}`;
    else
      for (const row of rows.slice(from.r + 1, last + 1).filter(Boolean)) {
        for (checkCells(++cells); row.length < from.c; checkCells(++cells)) row.push("");
        if (text) row[from.c] = text;
      }
  }
  return Array.from(rows, (row) => row ?? []);
}

/** Every sheet that has anything. */
export function sheetsOf(bytes: Uint8Array, hidden?: readonly number[][]): Grid[] {
  // Which rows are hidden is read only along with the styles.
  const book = read(bytes, {
    type: "array",
    cellFormula: false,
    cellHTML: false,
    cellStyles: true,
  });
  const sheets = book.SheetNames.map((name, at) => ({
    sheet: name,
    rows: rowsOf(book.Sheets[name] ?? {}),
    isHidden: Boolean(book.Workbook?.Sheets?.[at]?.Hidden),
    hiddenRows:
      hidden?.[at] ?? book.Sheets[name]?.["!rows"]?.flatMap((row, at) => (row?.hidden ? at : [])),
  })).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new InputError("list-workbook-empty");
  return sheets;
}
