import {
  areTwoLanguages,
  hasText,
  isCapitalised,
  sampleOf,
  share,
  tidy,
  wordCount,
} from "../cells/cells.ts";
import { type Name, nameOf } from "../cells/column-names.ts";
import { PICTURE, unmarked } from "../cells/marks.ts";
import type { Grid, Reading, Role, Row } from "../types.ts";

/** What the cells of a column are like. */
export interface Column {
  readonly at: number;
  readonly cells: readonly string[];
  readonly isText: boolean;
  readonly repeats: boolean;
  /** In a cell, on average. */
  readonly words: number;
}

/** What the way that a file is divided says: words and clues, words only, flash cards, or nothing. */
export type Layout = "pairs" | "series" | "cards" | "table";

/** The likeliest roles, and then others if they are plausible. */
type RoleGuess = [Role[], Role[]?];

export function columnsOf(rows: readonly Row[], width: number): Column[] {
  return Array.from({ length: width }, (_, at) => {
    const cells = at < 100 ? rows.map((row) => unmarked(tidy(row[at]))).filter(Boolean) : ["word"];
    return {
      at,
      cells,
      isText: share(cells, (cell) => /\p{L}(?!\)$)/u.test(cell)) >= 0.5,
      repeats:
        cells.length > 2 && new Set(cells).size <= cells.length * (cells.length > 20 ? 0.4 : 0.7),
      words: cells.reduce((sum, cell) => sum + wordCount(cell), 0) / (cells.length || 1),
    };
  });
}

type ColumnsByRole = Partial<Record<Role, readonly (Column | undefined)[]>>;

function roles(columns: readonly Column[], chosen: ColumnsByRole): Role[] {
  const result = columns.map((): Role => "skip");
  for (const role of ["category", "clue", "word"] as const)
    for (const column of chosen[role] ?? []) if (column) result[column.at] = role;
  return result;
}

/** By the names in a header, or null if it has none that says where words or clues are. */
export function rolesByName(columns: readonly Column[], header: Row): RoleGuess | null {
  const names = header.slice(0, 100).map((cell) => nameOf(cell));
  const rank = ({ at, repeats }: Column): number => (names[at]?.rank ?? 0) + (repeats ? 100 : 0);
  /** Columns of one name stand side by side, so all of the best count. */
  const named = (kind: Name["kind"] | undefined): Column[] =>
    columns
      .filter(
        ({ at, cells }) =>
          names[at]?.kind === kind && (kind || cells.length > (tidy(header[at]) ? 0 : 1)),
      )
      .sort((a, b) => rank(a) - rank(b));
  const best = (found: Column[]): Column[] =>
    found.filter(({ at }) => found[0] && names[at]?.rank === names[found[0].at]?.rank);
  const [clues, categories] = [best(named("clue")), best(named("category"))];
  const languages = named("language").sort((a, b) => a.at - b.at);
  const sameAs = (column?: Column): Column[] =>
    languages.filter(({ at }) => header[at] === header[column?.at ?? -1]);
  const unknown = named(undefined).filter(({ isText, repeats }) => isText && !repeats);
  // Beside a named clue or category, the column with no known name holds the words.
  const isImplied = clues.length > 0 || (categories.length > 0 && unknown.length < 3);
  const candidates = [
    best(named("word")),
    sameAs(languages[0]),
    isImplied ? unknown.slice(0, 1) : [],
  ];
  const words = candidates.find((found) => found.length > 0);
  if (!words) return null;

  // A spare column may hold the clues, which are long, or the words if the named ones repeat.
  const likeliest = words[0]?.repeats ? unknown : unknown.toSorted((a, b) => b.words - a.words);
  const spare = [...languages, ...likeliest].find((column) => !words.includes(column));
  const isTranslation = spare !== undefined && languages.includes(spare);
  const chosen = {
    word: words,
    clue: clues.length === 0 && isTranslation ? sameAs(spare) : clues,
    category: categories,
  };
  const taken = roles(columns, chosen);
  if (spare && words[0]?.repeats) return [roles(columns, { ...chosen, word: [spare] }), taken];
  // "Example translation" names the clues less surely than a second language does.
  const isVague = isTranslation && clues.some(({ at }) => !Number.isInteger(names[at]?.rank));
  return spare && (chosen.clue.length === 0 || isVague)
    ? [taken, roles(columns, { ...chosen, clue: [spare] })]
    : [taken];
}

const isShort = ({ words, repeats }: Column): boolean => words < 1.7 && !repeats;
const capitals = ({ cells }: Column): number => share(cells, isCapitalised);

/** Word, clue, word, clue: with an empty column between the pairs, or short and long by turns. */
function areTablesSideBySide(full: readonly Column[], word: Column, second: Column): boolean {
  const [, , third, fourth] = full;
  if (!third || !fourth || full.length % 2 === 1) return false;
  const isParted = third.at > second.at + 1 && second.at === word.at + 1;
  return isParted || (isShort(third) && !isShort(second) && fourth.words >= 1.7);
}

/** By what the columns hold. */
export function rolesByContent(
  columns: readonly Column[],
  layout: Layout,
  hasHeader: boolean,
): RoleGuess {
  const texts = columns.filter(({ isText }) => isText);
  const height = texts.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const full = texts.filter(({ cells }) => cells.length * 2 >= height);
  const [word = columns[0], second] = full.toSorted((a, b) => +a.repeats - +b.repeats);
  const after = columns.find(
    ({ at, cells, isText }) =>
      word && at > word.at && cells.length > 0 && (isText || new Set(cells).size === cells.length),
  );
  const pictures = columns.find(({ cells, isText }) => !isText && PICTURE.test(cells[0] ?? ""));
  const isBeside = second && word && (second.at > word.at || !second.repeats);
  const clue = isBeside ? second : (after ?? (pictures?.repeats ? undefined : pictures));
  const category = full.find((column) => column.repeats && column !== word && column !== clue);
  const pair = roles(columns, { word: [word], clue: [clue], category: [category] });
  const all = roles(columns, { word: texts });
  if (!word || layout === "pairs") return [pair];
  if (!second && hasHeader && texts.length > 2 && texts.every(isShort)) return [all, pair];
  if (!second) return hasHeader || texts.length > 2 ? [pair, all] : [pair];

  if (layout === "series" && texts.length > 5) return [all];
  const rest = texts.filter((column) => column !== word);
  const isAlike = (column: Column): boolean =>
    isShort(column) && Math.abs(capitals(column) - capitals(word)) < 0.7;
  // "Pets,cat,dog": a category starts each row.
  if (texts.length > 2 && texts.every(isShort) && !rest.some(isAlike) && capitals(word) > 0.7)
    return [roles(columns, { category: [word], word: rest }), pair];
  if (areTablesSideBySide(full, word, second)) {
    const [even, odd] = [0, 1].map((side) => full.filter((_, place) => place % 2 === side));
    return [roles(columns, { word: even, clue: odd }), pair];
  }
  if (!category && isShort(word) && share(rest, hasHeader ? isShort : isAlike) > 0.6) {
    const isOneLanguage = !areTwoLanguages(word.cells, second.cells);
    if (layout === "series") return [all];
    if (full.length > 2 || (hasHeader && isOneLanguage)) return [all, pair];
    const isTranslated = layout === "cards" || !isOneLanguage || height < 3;
    return isTranslated || second.words > 1.4 ? [pair] : [pair, all];
  }
  const isPeer = ({ words }: Column): boolean => words < 3.5 && Math.abs(words - word.words) < 1;
  if (!category && hasHeader && rest.every(isPeer))
    return texts.length > 2 ? [all, pair] : [pair, all];
  // "What purrs?,cat": the clue may come first.
  const swapped = roles(columns, { word: [second], clue: [word], category: [category] });
  const asks = ({ cells }: Column): number => share(cells, (cell) => cell.endsWith("?"));
  if (asks(word) - asks(second) > 0.5) return [swapped, pair];
  if (word.words > 3.4 && isShort(second))
    return share(word.cells, (cell) => /[.?]$/.test(cell)) > 0.5 || word.words > 5
      ? [swapped, pair]
      : [pair, swapped];
  return [pair];
}

/** Every column as words, and then each of the first few as the word, with another as its clue. */
export function otherRoles({ rows }: Grid, { columns: taken, header, aside }: Reading): Role[][] {
  const body = rows.slice(0, 2000).filter((_, at) => at !== header && !aside[at]);
  const columns = columnsOf(sampleOf(body, hasText), Math.min(100, taken.length));
  const texts = columns.filter(({ isText, cells }) => isText && cells.length > +(body.length > 2));
  const wordiest = texts.toSorted((a, b) => b.words - a.words);
  const pairs = texts
    .slice(0, 4)
    .map((word) => ({ word: [word], clue: [wordiest.find((other) => other !== word)] }));
  return texts.length > 1 ? [{ word: texts }, ...pairs].map((each) => roles(columns, each)) : [];
}
