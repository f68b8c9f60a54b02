import { read, utils, type WorkSheet } from "@e965/xlsx";
import { excerpt, InputError } from "@hangman/engine";
import { filledCells, isFilled } from "../cells/cells.ts";
import { checkCells } from "../limits.ts";
import { findNamedHeader } from "../reading/header.ts";
import type { Choices, Grid } from "../types.ts";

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

/** The sheet that was chosen, or the first with a header, or the first that has anything. */
export function workbookGrid(bytes: Uint8Array, { sheet: wanted }: Choices): Grid {
  const book = read(bytes, { type: "array", cellFormula: false, cellHTML: false });
  const found = book.SheetNames.filter(
    (name, at) => name === wanted || !book.Workbook?.Sheets?.[at]?.Hidden,
  )
    .map((name) => ({ name, rows: rowsOf(book.Sheets[name] ?? {}) }))
    .filter(({ rows }) => rows.length > 0);
  const sheets = found.map(({ name }) => name);
  if (sheets.length === 0) throw new InputError("list-workbook-empty");
  const headed = found.filter(({ rows }) => findNamedHeader(rows) !== null);
  const named = found.filter(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  const [chosen, other] = wanted !== undefined ? named : headed.length > 0 ? headed : found;
  if (!chosen)
    throw new InputError("list-no-such-sheet", {
      name: excerpt(wanted ?? ""),
      sheets: sheets.slice(0, 20).map((name) => excerpt(name)),
    });
  const values = { taken: excerpt(chosen.name), other: excerpt(other?.name ?? "") };
  const doubts: Grid["doubts"] = other
    ? [{ code: "doubt-sheet", values, taken: { sheet: chosen.name }, other: { sheet: other.name } }]
    : [];
  return { rows: chosen.rows, sheet: chosen.name, sheets, doubts };
}
