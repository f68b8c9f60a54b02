import { filledCells, hasText, isFilled, sampleOf } from "../cells/cells.ts";
import { nameOf } from "../cells/column-names.ts";
import { looksLikeHeading } from "../cells/marks.ts";
import { doubtAbout } from "../doubt.ts";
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
export async function asTypedIfFlat(grid: Grid, isCsv: boolean, choices: Choices): Promise<Grid> {
  const { rows, fixed, lines, split } = grid;
  if (fixed || grid.header === 0 || (lines && split !== "spaces") || choices.columns) return grid;
  const isTable = isCsv || split === undefined;
  const isHeadingRow = (row: Row): boolean =>
    filledCells(row).length === 1 && looksLikeHeading(row.join("").trim());
  const body = sampleOf(rows, (row) => hasText(row) && !isHeadingRow(row));
  const cells = filledCells(body[0]);
  const isPair =
    cells.length === 2 && (isTable || split === "tab" || split === "spaces" || choices.split);
  const isRow = body.length === 1 && !isPair && findNamedHeader(body) === null;
  if (!isRow && rows.some((row) => filledCells(row).length > 1)) return grid;

  const typed = rows
    .flatMap((row) => (hasText(row) ? filledCells(row) : ""))
    .map((cell) => cell.replaceAll("\n", " "));
  const mayHaveName = isTable && !isRow && choices.header !== false;
  const inner = await gridOfText((mayHaveName ? nameAsHeading(typed) : typed).join("\n"), "", {
    split: split && split === choices.split ? "dash" : choices.split,
  });
  const doubts = [...(grid.doubts ?? []), ...(inner.doubts ?? [])];
  if (isRow && cells.length === 2 && split && !cells[1]?.startsWith(" "))
    doubts.push(doubtAbout(cells.join(", "), "doubt-pair", TWO_WORDS, WORD_AND_CLUE));
  return { ...grid, ...inner, lines: inner.lines, doubts };
}
