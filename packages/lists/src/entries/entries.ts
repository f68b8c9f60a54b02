import {
  cleanText,
  type Entry,
  excerpt,
  MAX_WORD_LENGTH,
  type Notice,
  notice,
  whyUnplayable,
} from "@hangman/engine";
import { isFilled, isPlainWord, lineAt, tidy } from "../cells/cells.ts";
import { namesWords } from "../cells/column-names.ts";
import { headingWords, unmarked, withoutNote } from "../cells/marks.ts";
import type { Grid, Reading, Role, Row, Skipped, Why, WordList } from "../types.ts";
import { headingsOf } from "./headings.ts";

const MAX_LENGTH = { clue: 500, name: 100, skipped: 80 };
const MAX_SKIPPED = 500_000;
const CONTRACTED = /^(?:it|let|he|she|that|there|here|what|who|where|when|why|how)$/;
const SHORT_LIST = 1000;

const reasons: Partial<Record<Why, Notice>> = {};
function because(why: Why): Notice {
  reasons[why] ??= notice("skipped-because", { why, max: MAX_WORD_LENGTH });
  return reasons[why];
}

export const isHeading = ({ reason }: Skipped): boolean => reason.values?.why === "heading";

/** A spreadsheet would take "=" for a formula, so a CSV file has an apostrophe before it. */
const unguarded = (cell = ""): string => tidy(cell).replace(/^'(?=[-+=@])/, "");
const shortened = (raw: string | undefined, limit: number): string | null =>
  raw ? excerpt(unguarded(raw), limit) || null : null;

const wordIn = (cell: string): string => cleanText(withoutNote(unguarded(unmarked(cell.trim()))));
const cellAt = (row: Row, column: number): string => (column < 0 ? "" : (row[column] ?? ""));

/** A header names a category, unless it only says what the column is, as "Word 2" does. */
function categoryIn(header = ""): string {
  const name = headingWords(tidy(header));
  return namesWords(name.replace(/ \d+$/, "")) ? "" : name;
}

/** Equal for entries that differ only in case, or in the shape of an apostrophe. */
const keyOf = (text: string): string =>
  text.toLowerCase().replaceAll("’", "'").replaceAll("i\u0307", "i");

/** A column of words, and where its clues and categories are. -1 is no column. */
interface WordColumn {
  readonly word: number;
  readonly clue: number;
  readonly category: number;
  /** The category that its header gives. */
  readonly name: string;
}

function wordColumnsOf(columns: readonly Role[], header: Row): WordColumn[] {
  const places = (role: Role): number[] => columns.flatMap((each, at) => (each === role ? at : []));
  const words = places("word");
  const found = { clue: places("clue"), category: places("category") };
  const areNamed = new Set(words.flatMap((word) => header[word] ?? [])).size > 1;
  return words.map((word, nth) => {
    const partner = (role: keyof typeof found): number => {
      const { length } = found[role];
      const isShared = words.length === 1 || (role === "category" && length === 1);
      if (isShared || length === words.length) return found[role][isShared ? 0 : nth] ?? -1;
      return columns[word + 1] === role ? word + 1 : -1;
    };
    const name = areNamed ? categoryIn(header[word]) : "";
    return { word, clue: partner("clue"), category: partner("category"), name };
  });
}

/** Every kind of file passes through here, so that all obey the same rules. */
export function entriesOf(grid: Grid, reading: Reading): Omit<WordList, "doubts"> {
  const { header, columns, aside } = reading;
  const { title, groups } = headingsOf(grid, reading);
  const names = grid.rows[header ?? -1] ?? [];
  const wordColumns = wordColumnsOf(columns, names);
  const width = Math.max(names.length, columns.findLastIndex((role) => role !== "skip") + 1);
  const entries = new Map<string, Entry>();
  const skipped: Skipped[] = [];
  let [group, unlisted] = ["", 0];

  const skip = (raw: string, why: Why): void => {
    const text = isPlainWord(raw) ? raw : shortened(raw, MAX_LENGTH.skipped);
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
    const clue = shortened(rawClue, MAX_LENGTH.clue);
    const category = shortened(rawCategory, MAX_LENGTH.name);
    if (isPlainWord(cell)) {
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
    for (const { word, clue, category, name } of wordColumns) {
      if (word >= row.length) break;
      add(cellAt(row, word), cellAt(row, clue), cellAt(row, category).trim() || name || group);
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
    title: shortened(grid.title || title, MAX_LENGTH.name),
    entries: [...entries.values()],
    skipped,
  };
}
