import { type Name, nameOf } from "./header.ts";
import { isCapitalised, share, tidy, unmarked, wordCount } from "./lines.ts";
import type { Role, Row } from "./types.ts";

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
type Proposal = [Role[], Role[]?];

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

type Cast = Partial<Record<Role, readonly (Column | undefined)[]>>;

function roles(columns: readonly Column[], cast: Cast): Role[] {
  const result = columns.map((): Role => "skip");
  for (const role of ["category", "clue", "word"] as const)
    for (const column of cast[role] ?? []) if (column) result[column.at] = role;
  return result;
}

/** By the names in a header, or null if it has none that says where words or clues are. */
export function rolesByName(columns: readonly Column[], header: Row): Proposal | null {
  const names = header.slice(0, 100).map((cell) => nameOf(cell));
  const rank = ({ at, repeats }: Column): number => (names[at]?.rank ?? 0) + (repeats ? 100 : 0);
  /** Columns of one name stand side by side, so all of the best count. */
  const named = (kind: Name["kind"] | undefined): Column[] =>
    columns
      .filter(
        ({ at, cells }) => names[at]?.kind === kind && (kind !== undefined || cells.length > 0),
      )
      .sort((a, b) => rank(a) - rank(b));
  const best = (found: Column[]): Column[] =>
    found.filter(({ at }) => found[0] && names[at]?.rank === names[found[0].at]?.rank);
  const [clues, categories] = [best(named("clue")), best(named("category"))];
  const languages = named("language").sort((a, b) => a.at - b.at);
  const sameAs = (column?: Column): Column[] =>
    languages.filter(({ at }) => header[at] === header[column?.at ?? -1]);
  const unknown = named(undefined).filter(({ isText, repeats }) => isText && !repeats);
  const isNamed = named("word").length + languages.length > 0;
  if (
    !isNamed &&
    (unknown.length === 0 ||
      (clues.length === 0 && (categories.length === 0 || unknown.length > 2)))
  )
    return null;

  const words =
    [best(named("word")), sameAs(languages[0]), unknown.slice(0, 1)].find(
      (found) => found.length > 0,
    ) ?? [];
  const [spare] = [...languages, ...unknown].filter((column) => !words.includes(column));
  const isTranslation = spare !== undefined && languages.includes(spare);
  const cast = {
    word: words,
    clue: clues.length === 0 && isTranslation ? sameAs(spare) : clues,
    category: categories,
  };
  const taken = roles(columns, cast);
  if (spare && words[0]?.repeats) return [roles(columns, { ...cast, word: [spare] }), taken];
  return spare && cast.clue.length === 0
    ? [taken, roles(columns, { ...cast, clue: [spare] })]
    : [taken];
}

const hasAccents = ({ cells }: Column): boolean =>
  share(cells, (cell) => /[^ -~’]/.test(cell)) > 0.1;
const capitals = ({ cells }: Column): number => share(cells, isCapitalised);

/** By what the columns hold.  */
export function rolesByContent(
  columns: readonly Column[],
  layout: Layout,
  hasHeader: boolean,
): Proposal {
  const most = columns.reduce(
    (count, { isText, cells }) => Math.max(count, isText ? cells.length : 0),
    0,
  );
  const texts = columns.filter(({ isText }) => isText);
  const full = texts.filter(({ cells }) => cells.length * 2 >= most);
  const [word = columns[0], second] = [
    ...full.filter(({ repeats }) => !repeats),
    ...full.filter(({ repeats }) => repeats),
  ];
  const after = columns.find(
    ({ at, cells, isText }) =>
      word && at > word.at && cells.length > 0 && (isText || new Set(cells).size === cells.length),
  );
  const clue = second && word && (second.at > word.at || !second.repeats) ? second : after;
  const category = full.find((column) => column.repeats && column !== word && column !== clue);
  const pair = roles(columns, { word: [word], clue: [clue], category: [category] });
  if (!word || !second || layout === "pairs") return [pair];

  const all = roles(columns, { word: texts });
  if (layout === "series" && texts.length > 5) return [all];
  const rest = texts.filter((column) => column !== word);
  const isShort = ({ words, repeats }: Column): boolean => words < 1.7 && !repeats;
  const isAlike = (column: Column): boolean =>
    isShort(column) && Math.abs(capitals(column) - capitals(word)) < 0.7;
  if (texts.length > 2 && texts.every(isShort) && !rest.some(isAlike)) {
    if (capitals(word) > 0.7) return [roles(columns, { category: [word], word: rest }), pair];
  }
  const [, , third, fourth] = full;
  if (
    third &&
    fourth &&
    full.length % 2 === 0 &&
    ((third.at > second.at + 1 && second.at === word.at + 1) ||
      (isShort(third) && !isShort(second) && fourth.words >= 1.7))
  ) {
    const [even, odd] = [0, 1].map((side) => full.filter((_, place) => place % 2 === side));
    return [roles(columns, { word: even, clue: odd }), pair];
  }
  if (isShort(word) && share(rest, hasHeader ? isShort : isAlike) > 0.6 && !category) {
    if (layout === "series") return [all];
    if (full.length > 2 || (hasHeader && hasAccents(word) === hasAccents(second)))
      return [all, pair];
    const isTranslated = layout === "cards" || hasAccents(word) !== hasAccents(second) || most < 3;
    return isTranslated || second.words > 1.4 ? [pair] : [pair, all];
  }
  if (
    hasHeader &&
    !category &&
    rest.every(({ words }) => words < 3.5 && Math.abs(words - word.words) < 1)
  )
    return texts.length > 2 ? [all, pair] : [pair, all];
  const swapped = roles(columns, { word: [second], clue: [word], category: [category] });
  if (word.words > 3.4 && isShort(second))
    return share(word.cells, (cell) => /[.?]$/.test(cell)) > 0.5 || word.words > 5
      ? [swapped, pair]
      : [pair, swapped];
  const longer = full.find(
    (column) => pair[column.at] === "skip" && column.words > second.words + 1,
  );
  return longer
    ? [pair, roles(columns, { word: [word], clue: [longer], category: [category] })]
    : [pair];
}
