import { filledCells, hasText, isFilled, sampleOf, tidy } from "../cells/cells.ts";
import { nameOf } from "../cells/column-names.ts";
import { looksLikeHeading } from "../cells/marks.ts";
import { isCsv } from "../formats/csv.ts";
import { findNamedHeader } from "../reading/header.ts";
import type { Choices, Grid, Row } from "../types.ts";
import { gridOfText } from "./split.ts";

const TWO_WORDS: Choices = { columns: ["word", "word"] };
const WORD_AND_CLUE: Choices = { columns: ["word", "clue"] };

/** Marks a column's name, such as "word", and whatever is above it, as headings. */
function nameAsHeading(cells: string[]): string[] {
  const name = cells.slice(0, 12).findIndex((cell) => isFilled(cell) && !cell.trim().includes(" "));
  if (!/^(?:word|term|answer)/i.test(cells[name] ?? "") || !nameOf(cells[name])) return cells;
  return cells.map((cell, at) => (at <= name && isFilled(cell) ? `# ${cell}` : cell));
}

/** A table of one column, or of one row, is a list like any that is typed, and is read again so. */
export async function asTypedIfFlat(grid: Grid, name: string, choices: Choices): Promise<Grid> {
  const { rows, lines, split } = grid;
  if ((lines && split !== "spaces") || choices.columns) return grid;
  const isTable = isCsv(name) || split === undefined;
  const isHeadingRow = (row: Row): boolean =>
    filledCells(row).length === 1 && looksLikeHeading(row.join("").trim());
  const body = sampleOf(rows, (row) => hasText(row) && !isHeadingRow(row));
  const cells = filledCells(body[0]);
  const isPair =
    cells.length === 2 && (isTable || split === "tab" || split === "spaces" || choices.split);
  const isRow = body.length === 1 && !isPair && findNamedHeader(body) === null;
  if (!isRow && rows.some((row) => filledCells(row).length > 1)) return grid;

  const hidden = new Set(grid.hiddenRows);
  const typed = rows
    .filter((_, at) => !hidden.has(at))
    .flatMap((row) => (hasText(row) ? filledCells(row) : ""))
    .map((cell) => cell.replaceAll("\n", " "));
  const mayHaveName = isTable && !isRow && choices.header !== false;
  const inner = await gridOfText((mayHaveName ? nameAsHeading(typed) : typed).join("\n"), "", {
    odd: choices.odd,
    split: split && split === choices.split ? "dash" : choices.split,
  });
  const suspicions = [...(grid.suspicions ?? []), ...(inner.suspicions ?? [])];
  const mayBeClue = /^\S|\S \S+ \S/.test(cells[1] ?? "");
  if (isRow && cells.length === 2 && split && mayBeClue)
    suspicions.push(["doubt-pair", cells.map(tidy).join(", "), TWO_WORDS, WORD_AND_CLUE]);
  const last = [...hidden].map((at) => rows[at] ?? []);
  const hiddenRows = last.map((_, at) => inner.rows.length + at);
  const all = [...inner.rows, ...last];
  return { ...grid, ...inner, rows: all, lines: inner.lines, hiddenRows, suspicions };
}
