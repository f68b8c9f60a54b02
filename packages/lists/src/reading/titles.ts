import {
  filledCells,
  hasText,
  isCapitalised,
  isFilled,
  isPlainWord,
  isPlural,
  isUpperCase,
  lineAt,
  SAMPLE_SIZE,
  share,
  tidy,
  wordCount,
} from "../cells/cells.ts";
import { namesWords } from "../cells/column-names.ts";
import { isMarked, looksLikeHeading, PICTURE, RULED_LINE } from "../cells/marks.ts";
import type { Grid, Row } from "../types.ts";

/** "Name: ______  Date: ______" */
const BLANKS_TO_FILL = /^(?:[^_\d]{1,20}_{3,}[_/ ]*)+$/;
const TOTAL = /^(?:Total|Sum|Summe|Gesamt|Totale|Totaal|Razem|Итого):?, \d+$/;
/** "Dear parents," or "Thank you,". */
const GREETING = /^\p{Lu}[^,]*,$/u;
const TITLE_WORD =
  /(?<!\p{L})(?:words|list[aes]?|spellings?|vo[ck]ab\p{L}*|hangman|mots|palabras|\p{L}*wörter|слова|(?:week|uni\p{L}+|les+on|chapter|level|set|part|group|round|grade|year|semaine|semana|woche|le[ckç]\p{L}+|урок) \d+)(?!\p{L})/iu;

interface Leftovers {
  /** The first row, if it may be a title or an entry. */
  readonly unsure?: number;
  /** Rows that stand out, though not enough to be set aside unasked. */
  readonly unlike: number[];
}

const firstCell = (row: Row = []): string => tidy(row.find(isFilled));
const isShouted = (text: string): boolean =>
  text.length > 4 && isUpperCase(text) && isCapitalised(text);

/** Counts the ways in which a row differs from nearly all of the others. */
function oddnessAmong(grid: Grid, sample: readonly number[]): (at: number) => number {
  const body = sample.map((at) => grid.rows[at] ?? []);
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
    // "Week 1" beside "Week 2" is a header.
    const isHeader = !grid.lines && filledCells(row).every((cell) => TITLE_WORD.test(cell));
    if ((!isNamed || isHeader) && filledCells(row).length > 1) return 0;
    return traits.filter((trait) => trait(row)).length + (isNamed ? 2 : 0);
  };
}

/** Adds the rows that their form shows to be titles, and returns the places of the others. */
function takePlainTitles(grid: Grid, header: number | null, titles: Set<number>): number[] {
  const { rows } = grid;
  const names = rows[header ?? -1];
  const others: number[] = [];
  const isTitle = (row: Row, at: number, cell: string): boolean => {
    if (names && (at < (header ?? 0) || names.every((name, column) => name === row[column])))
      return true;
    const isAlone = filledCells(row).length === 1;
    if (RULED_LINE.test(isAlone ? cell : row.join("|").slice(0, 300))) {
      const isUnderlining = !isAlone || !hasText(rows[at - 2]) || titles.has(at - 2);
      if (isUnderlining && others.at(-1) === at - 1) titles.add(others.pop() ?? at);
      return true;
    }
    if (isAlone ? looksLikeHeading(cell) : /^#+ \p{L}/u.test(cell)) return true;
    if (at >= rows.length - 2 && TOTAL.test(lineAt(grid, at))) return true;
    if (others.length > 1 || !isCapitalised(cell)) return false;
    const isForm = filledCells(row).every((label) => label.endsWith(":")) && !hasText(rows[at + 1]);
    return isForm || BLANKS_TO_FILL.test(lineAt(grid, at));
  };
  rows.forEach((row, at) => {
    const isWord = !names && row.length === 1 && isPlainWord(row[0]);
    if (!isWord && (at === header || !hasText(row))) return;
    if (!isWord && isTitle(row, at, row.find(isFilled)?.trim().slice(0, 300) ?? "")) titles.add(at);
    else others.push(at);
  });
  return others;
}

/** Takes a letter's opening and its farewell from around the list, and returns the rest. */
function takeLetter(grid: Grid, body: number[], titles: Set<number>): number[] {
  const isGreeting = (at = -1): boolean => GREETING.test(grid.lines?.[at]?.trim() ?? "");
  const isSentence = (at: number): boolean => /\s.*[.!?]$/.test(lineAt(grid, at));
  const farewell = body.slice(-3).findLast(isGreeting);
  const start = isGreeting(body[0]) ? body.findIndex((at, place) => place && !isSentence(at)) : 0;
  const list = body.slice(start, farewell && body.lastIndexOf(farewell));
  if (list.length === body.length || list.length < 3 || list.some(isGreeting)) return body;
  for (const at of [...body.slice(0, start), ...body.slice(start + list.length)]) titles.add(at);
  return list;
}

/** In a numbered list, takes the labels that have no number. Null if it is no such list. */
function takeUnnumbered(
  grid: Grid,
  body: readonly number[],
  titles: Set<number>,
): Leftovers | null {
  const { rows, lines } = grid;
  // In a table, a number may have a cell of its own.
  const isNumbered = (at: number): boolean =>
    isMarked(`${firstCell(rows[at])}${lines ? "" : "\tx"}`) || isMarked(lineAt(grid, at));
  const sample = body.slice(0, SAMPLE_SIZE);
  const numbered = sample.filter(isNumbered);
  if (numbered.length < Math.max(2, sample.length * 0.4)) return null;
  for (const [place, at] of body.entries()) {
    if (isNumbered(at)) continue;
    const [line, next] = [lineAt(grid, at), body[place + 1]];
    const startsBlock = at < (numbered[0] ?? 0) || !hasText(rows[at - 1]) || titles.has(at - 1);
    const restartsCount = /^(?:\D|0?1\D)/.test(lineAt(grid, next ?? -1));
    const isLabel = isCapitalised(line) || wordCount(line) > 2;
    const isAmongWords = !isNumbered(next ?? at) && !line.includes(" ");
    if ((startsBlock || restartsCount) && isLabel && !isAmongWords) titles.add(at);
  }
  // Not every word has a picture.
  if (PICTURE.test(firstCell(rows[numbered[0] ?? 0]))) return { unlike: [] };
  return { unlike: body.filter((at) => !titles.has(at) && !isNumbered(at)) };
}

/** Takes the rows that stand out from the rest. */
function takeOddRows(
  grid: Grid,
  body: readonly number[],
  hasHeader: boolean,
  titles: Set<number>,
): Leftovers {
  const { rows } = grid;
  const sample = body.slice(0, SAMPLE_SIZE);
  const [first = 0, last] = [body[0], body.at(-1)];
  const oddness = oddnessAmong(grid, sample);
  const cellAt = (at: number): string => firstCell(rows[at]);
  // Blank lines mean nothing in a list that is double-spaced.
  const hasBlocks = share(sample, (at) => !hasText(rows[at - 1])) < 0.7;
  const startsBlock = (at: number): boolean => hasBlocks && !hasText(rows[at - 1]);
  const endsBlock = (at: number): boolean => hasBlocks && at !== last && !hasText(rows[at + 1]);
  const heads = sample.filter(startsBlock);

  const topBlockEnd = body.slice(0, 4).findIndex(endsBlock);
  for (const [place, at] of body.slice(0, Math.min(4, body.length - 2)).entries()) {
    if (hasHeader || oddness(at) + Number(place <= topBlockEnd) < 2) break;
    titles.add(at);
  }
  // Further down a word may lack its clue, so an odd row must be one of a pattern, or very odd.
  const isGrouped =
    heads.length > 1 && heads.every((at) => oddness(at) > 0 && isCapitalised(cellAt(at)));
  const odd = oddness(first) > 1 ? sample.filter((at) => oddness(at) >= oddness(first)) : [];
  const isSectioned = odd.length > 1 && odd.every((at) => !odd.includes(at + 1));
  const isOddEnough = (at: number): boolean => {
    if (isGrouped && (at === first || startsBlock(at))) return oddness(at) > 0;
    if (isSectioned) return oddness(at) >= oddness(first);
    const isFarewell = at === last && wordCount(lineAt(grid, at)) > 2;
    return at !== first && oddness(at) > (isFarewell ? 1 : 2);
  };
  body.forEach((at, place) => {
    const mayBeHead = place === 0 || (body[place - 1] !== at - 1 && startsBlock(at));
    if ((mayBeHead || isSectioned) && isOddEnough(at)) titles.add(at);
  });

  const isWord = (at: number): boolean => rows[at]?.length === 1 && !cellAt(at).includes(" ");
  const hasClues = share(sample, (at) => filledCells(rows[at]).length > 1) > 0.5;
  const judged = [...new Set([...body.slice(0, 2000), ...body.slice(-3)])];
  const unlike = judged.filter(
    (at) => !titles.has(at) && (hasClues || !isWord(at)) && oddness(at) > 1,
  );
  const [cell = "", ...others] = sample.map(cellAt);
  if (hasHeader || filledCells(rows[first]).length > 1 || !isCapitalised(cell)) return { unlike };
  if (namesWords(cell)) titles.add(first);
  if (namesWords(cell) || titles.has(first - 1) || /^I\b/.test(cell)) return { unlike };
  const isSetApart =
    (heads.length > 1 && heads.map(cellAt).every(isPlural)) ||
    (heads.length === 2 && endsBlock(first));
  const isOnlyPhrase = / .*s$/.test(cell) && !others.join("").includes(" ");
  const isUnlike = others.length > 2 && (isOnlyPhrase || !others.some(isCapitalised));
  const isAlike =
    isWord(first) &&
    !endsBlock(first) &&
    others.every(isCapitalised) &&
    !hasClues &&
    !isShouted(cell);
  const isUnsure = titles.has(first) ? isAlike : isSetApart || isUnlike;
  return { unlike, unsure: isUnsure ? first : undefined };
}

/** The rows that are titles, headings or prose, and those that may be. */
export function findTitles(grid: Grid, header: number | null): Leftovers & { titles: Set<number> } {
  const titles = new Set<number>();
  const body = takeLetter(grid, takePlainTitles(grid, header, titles), titles);
  // One line above a single series of words is its title.
  const [above = 0, series = 0] = body.slice(0, 2).map((at) => filledCells(grid.rows[at]).length);
  if (header === null && body.length === 2 && above === 1 && series > 3) titles.add(body[0] ?? 0);
  const numbered = header === null && takeUnnumbered(grid, body, titles);
  if (numbered || body.length < 3) return { titles, unlike: [], ...numbered };
  return { titles, ...takeOddRows(grid, body, header !== null, titles) };
}
