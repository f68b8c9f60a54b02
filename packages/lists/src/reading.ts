import { excerpt } from "@hangman/engine";
import { type Column, columnsOf, type Layout, rolesByContent, rolesByName } from "./columns.ts";
import { findHeader } from "./header.ts";
import {
  filledCells,
  isCapitalised,
  isFilled,
  isMarked,
  RULE,
  sampleOf,
  share,
  tidy,
  wordCount,
} from "./lines.ts";
import { findTitles, lineAt } from "./titles.ts";
import type { Aside, Choices, Doubt, Grid, Reading, Row } from "./types.ts";

/** Whether a first row with no known names is a header: by how it differs from the rows below. */
function looksLikeHeader(row: Row, below: readonly Column[]): "yes" | "likely" | "maybe" | "no" {
  const columns = below.filter(({ at, cells }) => cells.length > 1 && tidy(row[at]) !== "");
  if (columns.length < 2 || row.some((cell) => wordCount(cell) > 3 || isMarked(cell))) return "no";
  const top = ({ at }: Column): string => tidy(row[at]);
  const isUpper = (cell: string): boolean => !/\p{Ll}/u.test(cell);
  const differs =
    (trait: (cell: string) => boolean) =>
    (column: Column): boolean =>
      column.isText && trait(top(column)) && share(column.cells, trait) < 0.2;
  const isNumbers = (column: Column): boolean =>
    /\p{L}/u.test(top(column)) && column.cells.every((cell) => /^[\d.,]+$/.test(cell));
  if (columns.some(isNumbers)) return "yes";
  const allCapitalised = columns.every((column) => isCapitalised(top(column)));
  if (allCapitalised && (columns.some(differs(isCapitalised)) || columns.every(differs(isUpper))))
    return "likely";
  // Categories are named in the plural, and their words mostly are not.
  const isPlural = (cell: string): boolean => /s$/i.test(cell);
  const isCategory = (column: Column): boolean =>
    isPlural(top(column)) && wordCount(top(column)) < 3 && share(column.cells, isPlural) < 0.5;
  if ((allCapitalised || columns.length > 2) && share(columns, isCategory) > 0.6) return "likely";
  const isTerse = (column: Column): boolean =>
    wordCount(top(column)) === 1 &&
    column.cells.length > 2 &&
    column.cells.every((cell) => wordCount(cell) > 2);
  return columns.some(isTerse) ? "maybe" : "no";
}

/** A header that the file itself shows to be one. */
function plainHeader({ rows, split }: Grid): number | null {
  const rule = rows
    .slice(0, 2000)
    .findIndex((row) => row.length > 1 && RULE.test(row.join("|").slice(0, 300)));
  if (split === "pipe" && rule > 0 && filledCells(rows[rule - 1]).length > 0) return rule - 1;
  const named = findHeader(rows);
  if (named === null || split !== "dash") return named;
  // "question - answer" is a pair of opposites.
  const isFirst = rows.slice(0, named).every((row) => filledCells(row).length < 2);
  return isFirst && rows[named]?.every(isCapitalised) ? named : null;
}

function layoutOf({ rows, split, header }: Grid, places: readonly number[], width: number): Layout {
  if (header === 0 || split === "dash" || split === "brackets" || split === "lines") return "pairs";
  if (split === "tab") return "cards";
  const isSpaced = share(places, (at) => rows[at]?.[1]?.startsWith(" ")) > 0.5;
  return isSpaced && width > 2 && split !== "pipe" ? "series" : "table";
}

function guess(grid: Grid, choices: Choices): { reading: Reading; doubts: Doubt[] } {
  const { rows } = grid;
  const doubts: Doubt[] = [];
  let header = grid.header ?? (choices.header === false ? null : plainHeader(grid));
  const { titles, unsure } = findTitles(grid, header);
  const places = sampleOf(
    [...rows.slice(0, 2000).keys()],
    (at) => !titles.has(at) && at !== header && (rows[at] ?? []).some(isFilled),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const columnsFrom = (start: number): Column[] =>
    columnsOf(
      places.slice(start).map((at) => rows[at] ?? []),
      width,
    );
  const [first = 0] = places;
  const values = { text: excerpt(lineAt(grid, first)) };
  const layout = layoutOf(grid, places, width);

  if (header === null && choices.header === undefined) {
    const looks =
      unsure === first
        ? "maybe"
        : layout === "pairs"
          ? "no"
          : looksLikeHeader(rows[first] ?? [], columnsFrom(1));
    if (looks === "yes" || looks === "likely") header = first;
    if (looks === "likely" || looks === "maybe")
      doubts.push({
        code: "doubt-header",
        values,
        taken: { header: header !== null },
        other: { header: header === null },
      });
  } else if (header === null && choices.header) {
    // A list of one column may have had its header taken for a title already.
    const [title = first] = titles;
    header =
      width === 1
        ? Math.min(title, first)
        : (places.find((at) => filledCells(rows[at]).length > 1) ?? first);
    for (const at of places) if (at < header) titles.add(at);
    titles.delete(header);
  }

  const content = columnsFrom(places.indexOf(header ?? -1) + 1);
  const byName = header === null ? null : rolesByName(content, rows[header] ?? []);
  const [columns, other] = byName ?? rolesByContent(content, layout, header !== null);
  if (other && !choices.columns)
    doubts.push({
      code: "doubt-columns",
      values,
      taken: { header: header !== null, columns },
      other: { columns: other },
    });
  const aside: Record<number, Aside> = {};
  for (const at of titles) aside[at] = "heading";
  return { reading: { header, columns, aside }, doubts };
}

/** The likeliest reading of a grid that agrees with the choices. */
export function propose(grid: Grid, choices: Choices): { reading: Reading; doubts: Doubt[] } {
  const { reading, doubts } = grid.fixed
    ? { reading: grid.fixed, doubts: [] }
    : guess(grid, choices);
  const aside = { ...reading.aside };
  for (const [at, isTicked] of Object.entries(choices.ticks ?? {})) {
    if (isTicked) delete aside[Number(at)];
    else aside[Number(at)] ??= "left-out";
  }
  return { reading: { ...reading, aside, columns: choices.columns ?? reading.columns }, doubts };
}
