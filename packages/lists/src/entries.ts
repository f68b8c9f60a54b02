import {
  cleanText,
  type Entry,
  excerpt,
  MAX_WORD_LENGTH,
  type Notice,
  notice,
  whyUnplayable,
} from "@hangman/engine";
import { namesWords } from "./header.ts";
import { filledCells, headingWords, isFilled, isSimple, tidy, unmarked } from "./lines.ts";
import { lineAt } from "./titles.ts";
import type { Grid, Reading, Role, Row, Skipped, Why, WordList } from "./types.ts";

const MAX_LENGTH = { clue: 500, name: 100, skipped: 80 };
const MAX_SKIPPED = 500_000;
const CONTRACTED = /^(?:it|let|he|she|that|there|here|what|who|where|when|why|how)$/;
const SHORT_LIST = 1000;

const reasons = new Map<Why, Notice>();
function because(why: Why): Notice {
  if (!reasons.has(why)) reasons.set(why, notice("skipped-because", { why, max: MAX_WORD_LENGTH }));
  return reasons.get(why) as Notice;
}

export const isHeading = ({ reason }: Skipped): boolean => reason.values?.why === "heading";

/** A spreadsheet would take "=" for a formula, so a CSV file has an apostrophe before it. */
const unguarded = (cell = ""): string => tidy(cell).replace(/^'(?=[-+=@])/, "");
const short = (raw: string | undefined, limit: number): string | null =>
  raw ? excerpt(unguarded(raw), limit) || null : null;

/** Without its number, and the line that a worksheet leaves to write on. */
const wordIn = (cell: string): string =>
  cleanText(unguarded(unmarked(cell.trim())).replace(/^(\S.*?) ?_{3,}$/, "$1"));
const cellAt = (row: Row, column?: number): string =>
  column === undefined ? "" : (row[column] ?? "");

/** A header names a category, unless it only says what the column is, as "Word 2" does. */
function categoryIn(header: string): string {
  const name = headingWords(tidy(header));
  return namesWords(name.replace(/ \d+$/, "")) ? "" : name;
}

/** Equal for entries that differ only in case, or in the shape of an apostrophe. */
const keyOf = (text: string): string =>
  text.toLowerCase().replaceAll("’", "'").replaceAll("i\u0307", "i");

/** The list's title, and the category that a heading gives to the rows from its own place on. */
function headingsOf(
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
      .some((row, down) => !aside[at + down] && at + down !== header && row.some(isFilled));
  const leaders = names.filter(leadsEntries);
  const words = (at: number): string => headingWords(lineAt(grid, at));
  const [first = -1] = names;
  const isTop = grid.rows.slice(0, first).every((row, at) => aside[at] || !row.some(isFilled));
  const isTitle = first >= 0 && isTop && (leaders.length < 2 || first !== leaders[0]);
  return {
    title: isTitle ? words(first) : undefined,
    groups: new Map(leaders.length > 1 ? leaders.map((at) => [at, words(at)]) : []),
  };
}

/** For each column of words, the column that has a role for it: its own, or one that all share. */
function partners(columns: readonly Role[], role: Role): Map<number, number | undefined> {
  const places = (wanted: Role): number[] =>
    columns.flatMap((each, at) => (each === wanted ? at : []));
  const [words, found] = [places("word"), places(role)];
  const beside = (word: number): number | undefined =>
    columns[word + 1] === role ? word + 1 : undefined;
  const isShared = words.length === 1 || (role === "category" && found.length === 1);
  return new Map(
    words.map((word, nth) => [
      word,
      isShared ? found[0] : found.length === words.length ? found[nth] : beside(word),
    ]),
  );
}

/** Every kind of file passes through here, so that all obey the same rules. */
export function entriesOf(grid: Grid, reading: Reading): Omit<WordList, "doubts"> {
  const { header, columns, aside } = reading;
  const { title, groups } = headingsOf(grid, reading);
  const [clues, categories] = [partners(columns, "clue"), partners(columns, "category")];
  const names = grid.rows[header ?? -1] ?? [];
  const wordNames = new Set(names.filter((_, column) => clues.has(column)));
  const headed = wordNames.size > 1 ? names.map(categoryIn) : [];
  const width = Math.max(names.length, columns.findLastIndex((role) => role !== "skip") + 1);
  const entries = new Map<string, Entry>();
  const skipped: Skipped[] = [];
  let [group, unlisted] = ["", 0];

  const skip = (raw: string, why: Why): void => {
    const text = isSimple(raw) ? raw : short(raw, MAX_LENGTH.skipped);
    if (text && skipped.length < MAX_SKIPPED) skipped.push({ text, reason: because(why) });
    else if (text) unlisted += 1;
  };
  const isPossessive = (key: string): boolean => {
    const owner = key.slice(0, -2);
    return entries.has(owner) && !(grid.rows.length < SHORT_LIST && CONTRACTED.test(owner));
  };
  /** Entries that end in 's, whose owner may yet be listed further down. */
  const ownerless: string[] = [];
  const take = (key: string, entry: Entry): void => {
    const mayBeOwned = entry.clue === null && key.endsWith("'s");
    if (mayBeOwned && isPossessive(key)) skip(entry.text, "possessive");
    else if (entries.has(key)) skip(entry.text, "duplicate");
    else {
      entries.set(key, entry);
      if (mayBeOwned) ownerless.push(key);
    }
  };
  const add = (cell: string, rawClue: string, rawCategory: string): void => {
    const clue = short(rawClue, MAX_LENGTH.clue);
    const category = short(rawCategory, MAX_LENGTH.name);
    if (isSimple(cell)) {
      take(cell.toLowerCase(), { text: cell, clue, category });
      return;
    }
    const text = grid.fixed ? tidy(cell) : wordIn(cell);
    const why = whyUnplayable(text) ?? (text.includes("\uFFFD") ? "lost-character" : null);
    if (text === "") skip(rawClue, "clue-without-word");
    else if (why) skip(text, why);
    else take(keyOf(text), { text, clue, category });
  };
  const addRow = (row: Row): void => {
    for (let column = 0; column < row.length; column += 1) {
      if (columns[column] !== "word") continue;
      const category = cellAt(row, categories.get(column)).trim() || headed[column] || group;
      add(cellAt(row, column), cellAt(row, clues.get(column)), category);
    }
    if (row.length > width && !grid.fixed) skip(row.slice(width).join(" "), "extra-column");
  };

  for (const sheet of grid.sheets ?? []) if (sheet !== grid.sheet) skip(sheet, "other-sheet");
  const hasEntry = (cell: string, column: number): boolean =>
    (columns[column] === "word" || columns[column] === "clue") && isFilled(cell);
  grid.rows.forEach((row, at) => {
    group = groups.get(at) ?? group;
    const why = at === header ? "heading" : aside[at];
    if (why) skip(lineAt(grid, at), why);
    else if (row.some(hasEntry)) addRow(row);
    else skip(row.join(" "), "row-without-word");
  });

  for (const key of ownerless.filter(isPossessive)) {
    skip(entries.get(key)?.text ?? "", "possessive");
    entries.delete(key);
  }
  if (unlisted > 0)
    skipped.push({
      text: notice("skipped-more", { count: unlisted }),
      reason: because("too-many"),
    });
  return {
    title: short(grid.title || title, MAX_LENGTH.name),
    entries: [...entries.values()],
    skipped,
  };
}
