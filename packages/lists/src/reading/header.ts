import {
  filledCells,
  hasText,
  isCapitalised,
  isPlural,
  isUpperCase,
  share,
  tidy,
  wordCount,
} from "../cells/cells.ts";
import { type Name, nameOf } from "../cells/column-names.ts";
import { isMarked, isTableRule } from "../cells/marks.ts";
import type { Grid, Row } from "../types.ts";
import type { Column } from "./columns.ts";

const MAX_ROWS_ABOVE = 12;

/** Whether a row is a header. The two in the middle raise a doubt. */
type Verdict = "yes" | "likely" | "maybe" | "no";

const kindsIn = (row: Row = []): (Name["kind"] | undefined)[] =>
  filledCells(row)
    .slice(0, 100)
    .map((cell) => nameOf(cell)?.kind);

/** "answer" and "word" are words too, so one known name alone needs more to go on. */
function namesColumns(row: Row, next: Row, isFirst: boolean): boolean {
  const kinds = kindsIn(row);
  const named = kinds.filter(Boolean);
  const words = named.filter((kind) => kind === "word" || kind === "language");
  if (named.includes("language") && kindsIn(next).includes("language")) return false;
  if (words.length > 0 && named.length > 1 && named.length * 3 > kinds.length) {
    const isPair = named.includes("language") || new Set(named).size > 1;
    if (isPair || row.every((cell) => isCapitalised(cell) || cell === "")) return true;
  }
  if (
    !isFirst ||
    kinds.length > 8 ||
    (next.length === 0 && kinds.length > 2) ||
    filledCells(row).some((cell) => cell.length > 25)
  )
    return false;
  const standsOut = (cell: string, at: number): boolean =>
    isCapitalised(cell) && !isCapitalised(next[at]);
  if (row.some((cell, at) => standsOut(cell, at) && nameOf(cell)?.kind === "word")) return true;
  return row
    .slice(1)
    .some((cell) =>
      /^\s*(?:clue|hint|definition|description|category|meaning|translation)s?\s*$/i.test(cell),
    );
}

/** The place of the row that names several columns, below any titles. */
export function findNamedHeader(rows: readonly Row[]): number | null {
  const top = [...rows.slice(0, 200).entries()]
    .filter(([, row]) => hasText(row))
    .slice(0, MAX_ROWS_ABOVE);
  const wide = top.filter(([, row]) => filledCells(row).length > 1);
  // In a worksheet, only the first column is filled in below the header.
  const neighbourOf = (at: number, rank: number): Row =>
    (wide[rank + 1] ?? wide[rank - 1] ?? top.find(([place]) => place > at))?.[1] ?? [];
  const found = wide
    .slice(0, 4)
    .find(([at, row], rank) => namesColumns(row, neighbourOf(at, rank), rank === 0));
  return found?.[0] ?? null;
}

/** A header that the file itself shows to be one. */
export function findHeader({ rows, split }: Grid): number | null {
  const rule = rows.slice(0, 2000).findIndex((row) => isTableRule(row.join("|").slice(0, 300)));
  if (split === "pipe" && hasText(rows[rule - 1])) return rule - 1;
  const named = findNamedHeader(rows);
  if (named === null || split !== "dash") return named;
  // "question - answer" is a pair of opposites.
  const isFirst = rows.slice(0, named).every((row) => filledCells(row).length < 2);
  const headsPairs = rows.slice(named + 1, named + 200).some((row) => row.length > 1);
  return isFirst && headsPairs && rows[named]?.every(isCapitalised) ? named : null;
}

/** Whether a first row with no known names is a header: by how it differs from the rows below. */
export function judgeFirstRow(row: Row, below: readonly Column[]): Verdict {
  const columns = below
    .map((column) => ({ ...column, top: tidy(row[column.at]) }))
    .filter(({ cells, top }) => cells.length > 1 && top !== "");
  if (columns.length < 2 || row.some((cell) => wordCount(cell) > 3 || isMarked(cell))) return "no";
  const isNumber = (cell: string): boolean => /^[\d.,]+$/.test(cell);
  if (columns.some(({ top, cells }) => /\p{L}/u.test(top) && cells.every(isNumber))) return "yes";

  const onlyOnTop = (trait: (cell: string) => boolean): number =>
    share(columns, ({ isText, top, cells }) => isText && trait(top) && share(cells, trait) < 0.2);
  const isTitled = columns.every(({ top }) => isCapitalised(top));
  if (isTitled && (onlyOnTop(isCapitalised) > 0 || onlyOnTop(isUpperCase) === 1)) return "likely";
  // Categories are named in the plural, and their words mostly are not.
  const categories = share(
    columns,
    ({ top, cells }) => isPlural(top) && wordCount(top) < 3 && share(cells, isPlural) < 0.5,
  );
  if ((isTitled || columns.length > 2) && categories > 0.6) return "likely";
  const isAboveProse = columns.some(
    ({ top, cells }) =>
      wordCount(top) === 1 && cells.length > 2 && cells.every((cell) => wordCount(cell) > 2),
  );
  const isAboveRepeats = columns.some(({ top, cells, repeats }) => repeats && !cells.includes(top));
  const isNamed = kindsIn(row).some(Boolean) && kindsIn(row).some((kind) => kind !== "language");
  return isAboveProse || isNamed || (isAboveRepeats && below.length > 2) ? "maybe" : "no";
}
