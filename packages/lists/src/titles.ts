import { namesWords } from "./header.ts";
import {
  filledCells,
  isCapitalised,
  isFilled,
  isMarked,
  isSimple,
  looksLikeHeading,
  RULE,
  sampleOf,
  share,
  tidy,
  wordCount,
} from "./lines.ts";
import type { Grid, Row } from "./types.ts";

const FORM = /^(?:[^_\d]{1,20}_{3,}[_/ ]*)+$/;
const TITLE_WORD =
  /(?<!\p{L})(?:words|list[aes]?|spellings?|vo[ck]ab\p{L}*|hangman|mots|palabras|\p{L}*wörter|слова|(?:week|uni\p{L}+|les+on|chapter|level|set|part|group|round|grade|year|semaine|semana|woche|le[ckç]\p{L}+|урок) \d+)(?!\p{L})/iu;

/** A row as its author wrote it. */
export const lineAt = ({ rows, lines }: Grid, at: number): string =>
  tidy(lines?.[at] ?? filledCells(rows[at]).slice(0, 100).join(", "));

const firstCell = (row: Row = []): string => tidy(row.find(isFilled));
const isShouted = (text: string): boolean =>
  text.length > 4 && !/\p{Ll}/u.test(text) && isCapitalised(text);

/** Counts the ways in which a row differs from nearly all of the others. */
function oddness(grid: Grid, body: readonly Row[]): (at: number) => number {
  const isRare = (passes: (row: Row) => boolean): boolean =>
    body.filter(passes).length <= Math.max(1, body.length / 3);
  const traits = [
    (row: Row) => filledCells(row).length === 1,
    (row: Row) => isCapitalised(firstCell(row)),
    (row: Row) => isShouted(firstCell(row)),
    (row: Row) => wordCount(firstCell(row)) > 2,
  ].filter(isRare);
  const hasClues = share(body, (row) => filledCells(row).length > 1) > 0.5;
  return (at) => {
    const [row = [], line] = [grid.rows[at], lineAt(grid, at)];
    const isNamed =
      TITLE_WORD.test(hasClues && row.length > 1 ? firstCell(row) : line) &&
      /^\p{Lu}|\d/u.test(line);
    if (!isNamed && filledCells(row).length > 1) return 0;
    return traits.filter((trait) => trait(row)).length + (isNamed ? 2 : 0);
  };
}

/** The rows that are titles, headings or prose, and the first row if it may be either. */
export function findTitles(
  grid: Grid,
  header: number | null,
): { titles: Set<number>; unsure?: number } {
  const { rows } = grid;
  const titles = new Set<number>();
  const filled: number[] = [];
  const isBlank = (at: number): boolean => !rows[at]?.some(isFilled);
  const names = rows[header ?? -1];
  for (let at = 0; at < rows.length; at += 1) {
    const row = rows[at] ?? [];
    if (!names && row.length === 1 && isSimple(row[0])) {
      filled.push(at);
      continue;
    }
    const cell = row.find(isFilled)?.trim().slice(0, 300);
    if (cell === undefined || at === header) continue;
    const isAlone = row.length === 1 || filledCells(row).length === 1;
    if (names && (at < (header ?? 0) || names.every((name, column) => name === row[column])))
      titles.add(at);
    else if (RULE.test(isAlone ? cell : row.join("|").slice(0, 300))) {
      titles.add(at);
      const isUnderlined =
        filled.at(-1) === at - 1 && (!isAlone || isBlank(at - 2) || titles.has(at - 2));
      if (isUnderlined) titles.add(filled.pop() ?? at);
    } else if (isAlone && looksLikeHeading(cell)) titles.add(at);
    else if (filled.length < 2 && FORM.test(lineAt(grid, at)) && isCapitalised(cell))
      titles.add(at);
    else filled.push(at);
  }

  const sample = sampleOf(filled, () => true);
  const isNumbered = (at: number): boolean =>
    isMarked(`${firstCell(rows[at])}${grid.lines ? "" : "\tx"}`) || isMarked(lineAt(grid, at));
  const startsBlock = (at: number): boolean => isBlank(at - 1) || titles.has(at - 1);
  const numbered = sample.filter(isNumbered);
  if (header === null && numbered.length > 1 && numbered.length >= sample.length * 0.4) {
    for (const [place, at] of filled.entries()) {
      const line = lineAt(grid, at);
      const opensGroup = /^(?:\D|0?1\D)/.test(lineAt(grid, filled[place + 1] ?? -1));
      const isApart = place === 0 || startsBlock(at) || opensGroup || at < (numbered[0] ?? 0);
      const isLabel = isCapitalised(line) || wordCount(line) > 2;
      const isAmongWords = !isNumbered(filled[place + 1] ?? at) && !line.includes(" ");
      if (isApart && isLabel && !isAmongWords && !isNumbered(at)) titles.add(at);
    }
    return { titles };
  }
  if (sample.length < 3) return { titles };

  const oddnessAt = oddness(
    grid,
    sample.map((at) => rows[at] ?? []),
  );
  const hasGaps = share(sample, (at) => isBlank(at - 1)) < 0.7;
  const gaps = (at: number): number => Number(hasGaps && at !== filled.at(-1) && isBlank(at + 1));
  const heads = hasGaps ? sample.filter((at) => isBlank(at - 1)) : [];
  const isGrouped =
    heads.length > 1 &&
    heads.every((at) => oddnessAt(at) > 0 && isCapitalised(firstCell(rows[at])));
  const [first = 0] = filled;
  let top = 0;
  const block = header === null ? filled.slice(0, 4).findIndex(gaps) : -1;
  while (
    header === null &&
    top < Math.min(4, filled.length - 2) &&
    oddnessAt(filled[top] ?? 0) + Number(top <= block) > 1
  )
    top += 1;
  // Further down a word may lack its clue, so an odd row must be one of a pattern, or very odd.
  const odd = oddnessAt(first) > 1 ? sample.filter((at) => oddnessAt(at) >= oddnessAt(first)) : [];
  const isSectioned =
    odd.length > 1 && odd.every((at) => !odd.includes(at + 1)) && first !== filled.at(-1);
  const isOddEnough = (at: number): boolean => {
    const isHead = at === first || (hasGaps && isBlank(at - 1));
    if (isHead && isGrouped) return oddnessAt(at) > 0;
    if (isSectioned) return oddnessAt(at) >= oddnessAt(first);
    if (!isHead || at === first) return false;
    const isFarewell = at === filled.at(-1) && wordCount(lineAt(grid, at)) > 2;
    return oddnessAt(at) > (isFarewell ? 1 : 2);
  };
  for (const at of [...filled.slice(0, top), ...filled.filter(isOddEnough)]) titles.add(at);

  const cell = firstCell(rows[first]);
  if (header !== null || titles.has(first) || filledCells(rows[first]).length > 1)
    return { titles };
  if (isCapitalised(cell) && namesWords(cell)) return { titles: titles.add(first) };
  const others = sample.slice(1).map((at) => firstCell(rows[at]));
  const isSetApart =
    (heads.length > 1 && heads.every((at) => /s$/i.test(firstCell(rows[at])))) ||
    (heads.length === 2 && gaps(first) > 0);
  const standsOut =
    isCapitalised(cell) &&
    !/^I\b/.test(cell) &&
    (isSetApart ||
      (others.length > 2 &&
        (!others.some(isCapitalised) || (/ .*s$/.test(cell) && !others.join("").includes(" ")))));
  return standsOut && !titles.has(first - 1) ? { titles, unsure: first } : { titles };
}
