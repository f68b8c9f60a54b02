import { HEADING, type ListBuilder } from "./builder.ts";
import { type Columns, filledCells, findHeader, MAX_COLUMNS, type Row } from "./header.ts";
import { cleanLine, headingOf, unmarked } from "./lines.ts";
import { readLines } from "./plain.ts";

/** Without a header: the word, then the clue, past any margin or column of numbers. */
function guessColumns(rows: readonly Row[]): Columns {
  const sample = rows.slice(0, 200);
  const width = Math.min(MAX_COLUMNS, Math.max(...sample.map((row) => row.length)));
  const counts = (pattern: RegExp): number[] =>
    Array.from(
      { length: width },
      (_, at) => sample.filter((row) => pattern.test(row[at] ?? "")).length,
    );
  const lettered = counts(/\p{L}/u);
  const most = Math.max(...lettered);
  const word = lettered.findIndex((count) => count * 2 >= most);
  return {
    word,
    clue: counts(/\S/).findIndex((count, at) => at > word && count > 0),
    category: -1,
  };
}

/** Cells past `width` are ones that no header explains. */
function addRow(row: Row, columns: Columns, width: number, list: ListBuilder): void {
  const word = cleanLine(row[columns.word] ?? "");
  const clue = row[columns.clue] ?? "";
  if (word === "" && clue.trim() === "") list.skip(row.join(" "), "is in a row without a word");
  else if (clue.trim() === "" && headingOf(word) !== null) list.skip(word, HEADING);
  else {
    list.add(unmarked(word), clue, row[columns.category]);
    list.skip(row.slice(width).join(" "), "is in an extra column");
  }
}

function readBareRows(rows: readonly Row[], list: ListBuilder): void {
  const cells = filledCells(rows[0] ?? []);
  if (rows.length === 1 && cells.length > 2) {
    readLines(cells, list);
  } else if (rows.every((row) => filledCells(row).length === 1)) {
    readLines(rows.flatMap(filledCells), list);
  } else {
    const columns = guessColumns(rows);
    for (const row of rows) addRow(row, columns, Math.max(columns.word, columns.clue) + 1, list);
  }
}

export function withoutBlanks(rows: readonly Row[]): Row[] {
  return rows.filter((row) => row.some((cell) => cell.trim() !== ""));
}

/** The rows of a CSV file or of a sheet, none of them blank. */
export function readTable(rows: readonly Row[], list: ListBuilder): void {
  const header = findHeader(rows);
  if (!header) {
    readBareRows(rows, list);
    return;
  }
  const names = rows[header.row] ?? [];
  const isHeader = (row: Row): boolean => names.every((name, at) => name === row[at]);
  for (const [index, row] of rows.entries()) {
    if (index > header.row && !isHeader(row)) {
      addRow(row, header, names.length, list);
      continue;
    }
    const text = cleanLine(filledCells(row).join(", "));
    if (index < header.row) list.name(headingOf(text) ?? text);
    list.skip(text, HEADING);
  }
}
