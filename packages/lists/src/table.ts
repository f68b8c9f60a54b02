import type { ListBuilder } from "./builder.ts";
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
  if (word === "" && clue.trim() === "") list.skip(row.join(" "), "row-without-word");
  else if (clue.trim() === "" && headingOf(word) !== null) list.skip(word, "heading");
  else {
    list.add(unmarked(word), clue, row[columns.category]);
    list.skip(row.slice(width).join(" "), "extra-column");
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

/** With no header below them, titles look like words without clues unless a gap sets them apart. */
function countBareTitles(rows: readonly Row[]): number {
  // A digit a row: 0 is blank, 1 has one cell and 2 has more.
  const widths = rows.slice(0, 50).map((row) => Math.min(filledCells(row).length, 2));
  const titles = /^0*(1{1,3})0+22[02]*$/.exec(widths.join(""))?.[1];
  return titles?.length ?? 0;
}

const joined = (row: Row): string => cleanLine(filledCells(row).join(", "));

/** The rows of a CSV file or of a sheet. */
export function readTable(allRows: readonly Row[], list: ListBuilder): void {
  const rows = withoutBlanks(allRows);
  const header = findHeader(rows);
  const titles = rows.splice(0, header?.row ?? countBareTitles(allRows));
  for (const title of titles.map(joined)) {
    list.name(headingOf(title) ?? title);
    list.skip(title, "heading");
  }
  if (!header) {
    readBareRows(rows, list);
    return;
  }
  const [names = []] = rows;
  for (const row of rows) {
    if (names.every((name, at) => name === row[at])) list.skip(joined(row), "heading");
    else addRow(row, header, names.length, list);
  }
}
