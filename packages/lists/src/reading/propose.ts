import { filledCells, hasText, lineAt, sampleOf, share } from "../cells/cells.ts";
import { doubtAbout } from "../doubt.ts";
import type { Aside, Choices, Doubt, Grid, Reading } from "../types.ts";
import { type Column, columnsOf, type Layout, rolesByContent, rolesByName } from "./columns.ts";
import { findHeader, judgeFirstRow } from "./header.ts";
import { findTitles } from "./titles.ts";

interface Proposal {
  readonly reading: Reading;
  readonly doubts: Doubt[];
}

function layoutOf({ rows, split, header }: Grid, places: readonly number[], width: number): Layout {
  if (header === 0 || split === "dash" || split === "brackets" || split === "lines") return "pairs";
  if (split === "tab") return "cards";
  const isSpaced = share(places, (at) => rows[at]?.[1]?.startsWith(" ")) > 0.5;
  return isSpaced && width > 2 && split !== "pipe" ? "series" : "table";
}

function guess(grid: Grid, choices: Choices): Proposal {
  const { rows } = grid;
  const doubts: Doubt[] = [];
  let header = grid.header ?? (choices.header === false ? null : findHeader(grid));
  const { titles, unsure } = findTitles(grid, header);
  const places = sampleOf(
    [...rows.slice(0, 2000).keys()],
    (at) => !titles.has(at) && at !== header && hasText(rows[at]),
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const body = places.map((at) => rows[at] ?? []);
  const columnsFrom = (start: number): Column[] => columnsOf(body.slice(start), width);
  const [first = 0] = places;
  const firstLine = lineAt(grid, first);
  const layout = layoutOf(grid, places, width);

  if (header === null && choices.header === undefined) {
    const looks = layout === "pairs" ? "no" : judgeFirstRow(rows[first] ?? [], columnsFrom(1));
    const verdict = unsure === first ? "maybe" : looks;
    const isHeader = verdict === "yes" || verdict === "likely";
    if (isHeader) header = first;
    if (verdict === "likely" || verdict === "maybe")
      doubts.push(
        doubtAbout(firstLine, "doubt-header", { header: isHeader }, { header: !isHeader }),
      );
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
  const taken = { header: header !== null, columns };
  if (other && !choices.columns)
    doubts.push(doubtAbout(firstLine, "doubt-columns", taken, { columns: other }));
  const aside: Record<number, Aside> = {};
  for (const at of titles) aside[at] = "heading";
  return { reading: { header, columns, aside }, doubts };
}

/** The likeliest reading of a grid that agrees with the choices. */
export function propose(grid: Grid, choices: Choices): Proposal {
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
