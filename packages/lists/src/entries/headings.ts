import { filledCells, hasText, lineAt } from "../cells/cells.ts";
import { headingWords } from "../cells/marks.ts";
import type { Grid, Reading } from "../types.ts";

/** The list's title, and the category that a heading gives to the rows from its own place on. */
export function headingsOf(
  grid: Grid,
  { aside, header }: Reading,
): { title?: string; groups: Map<number, string> } {
  const isName = (at: number): boolean =>
    /^(?!.*___).*\p{L}.*(?<![.!?])$/u.test(lineAt(grid, at)) &&
    (grid.lines !== undefined || at < (header ?? 0) || filledCells(grid.rows[at]).length === 1);
  const names = Object.keys(aside)
    .map(Number)
    .filter((at) => aside[at] === "heading" && isName(at));
  const leadsEntries = (at: number, place: number): boolean =>
    grid.rows
      .slice(at, names[place + 1])
      .some((row, down) => !aside[at + down] && at + down !== header && hasText(row));
  const leaders = names.filter(leadsEntries);
  const words = (at: number): string => headingWords(lineAt(grid, at));
  const [first = -1] = names;
  const isTop = grid.rows.slice(0, first).every((row, at) => aside[at] || !hasText(row));
  const isTitle = first >= 0 && isTop && (leaders.length < 2 || first !== leaders[0]);
  const areGroups = leaders.length > 1 || (!isTop && header === null);
  return {
    title: isTitle ? words(first) : undefined,
    groups: new Map(areGroups ? leaders.map((at) => [at, words(at)]) : []),
  };
}
