import { filledCells, hasText, lineAt, sampleOf, share, tidy } from "../cells/cells.ts";
import type { Aside, Choices, Grid, Reading, Suspicion } from "../types.ts";
import { type Column, columnsOf, type Layout, rolesByContent, rolesByName } from "./columns.ts";
import { findHeader, judgeFirstRow } from "./header.ts";
import { findTitles } from "./titles.ts";

interface Proposal {
  readonly reading: Reading;
  readonly suspicions: Suspicion[];
}

function layoutOf({ rows, split, header }: Grid, places: readonly number[], width: number): Layout {
  if (header === 0 || /dash|brackets|lines|first/.test(split ?? "")) return "pairs";
  if (split === "tab") return "cards";
  const isSpaced = share(places, (at) => rows[at]?.[1]?.startsWith(" ")) > 0.5;
  return isSpaced && width > 2 && split !== "pipe" ? "series" : "table";
}

function guess(grid: Grid, choices: Choices): Proposal {
  const { rows } = grid;
  const suspicions: Suspicion[] = [];
  let header = grid.header ?? (choices.header === false ? null : findHeader(grid));
  const { titles, unsure, unlike } = findTitles(grid, header);
  const suspectHeader = (at: number, header: boolean): unknown =>
    suspicions.push(["doubt-header", lineAt(grid, at), { header }, { header: !header }]);
  if (unsure !== undefined) {
    suspectHeader(unsure, titles.has(unsure));
    if (choices.header !== undefined) titles[choices.header ? "add" : "delete"](unsure);
  }
  const places = sampleOf(
    [...rows.slice(0, 2000).keys()],
    (at) => !titles.has(at) && at !== header && hasText(rows[at]),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const body = places.map((at) => rows[at] ?? []);
  const columnsFrom = (start: number): Column[] => columnsOf(body.slice(start), width);
  const [first = 0] = places;
  const layout = layoutOf(grid, places, width);

  const isOpen = header === null && unsure === undefined;
  if (isOpen && choices.header === undefined) {
    const verdict = layout === "pairs" ? "no" : judgeFirstRow(rows[first] ?? [], columnsFrom(1));
    if (verdict === "yes" || verdict === "likely") header = first;
    if (verdict === "likely" || verdict === "maybe") suspectHeader(first, header !== null);
  } else if (isOpen && choices.header) {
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
  const taken = { ...(header !== null && { header: true }), columns };
  if (other && !choices.columns)
    suspicions.push(["doubt-columns", lineAt(grid, first), taken, { columns: other }]);
  const odd = unlike
    .filter((at) => at !== unsure && at > (header ?? -1))
    .map((at) => tidy(rows[at]?.[columns.indexOf("word")]));
  const aside: Record<number, Aside> = {};
  for (const at of titles) aside[at] = "heading";
  return { reading: { header, columns, aside, unlike: new Set(odd) }, suspicions };
}

/** The likeliest reading of a grid that agrees with the choices. */
export function propose(grid: Grid, choices: Choices): Proposal {
  const { fixed, hiddenRows = [] } = grid;
  const { reading, suspicions } = fixed ? { reading: fixed, suspicions: [] } : guess(grid, choices);
  const { columns = reading.columns, ticks = {} } = choices;
  const aside = { ...reading.aside };
  for (const at of hiddenRows) aside[at] ??= "hidden";
  for (const [at, isTicked] of Object.entries(ticks)) {
    if (isTicked) delete aside[Number(at)];
    else aside[Number(at)] ??= "left-out";
  }
  return { reading: { ...reading, aside, columns }, suspicions };
}
