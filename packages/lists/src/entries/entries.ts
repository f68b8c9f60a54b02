import { type Entry, MAX_WORD_LENGTH, type Notice, notice, whyUnplayable } from "@hangman/engine";
import { hasText, isFilled, isPlainWord, lineAt, tidy } from "../cells/cells.ts";
import { namesWords } from "../cells/column-names.ts";
import { headingWords } from "../cells/marks.ts";
import type { Grid, Reading, Role, Row, Skipped, Why, WordList } from "../types.ts";
import { headingsOf } from "./headings.ts";
import { clueIn, MAX_LENGTH, shortened, wordReader } from "./texts.ts";

const MAX_SKIPPED = 500_000;
const CONTRACTED = /^(?:it|let|he|she|that|there|here|what|who|where|when|why|how)$/;
const SHORT_LIST = 1000;

const reasons: Partial<Record<Why, Notice>> = {};
function because(why: Why): Notice {
  reasons[why] ??= notice("skipped-because", { why, max: MAX_WORD_LENGTH });
  return reasons[why];
}

/** Beside an entry, rather than in place of one. */
export const isPart = ({ reason }: Skipped): boolean =>
  /unused-column|shortened|left-over/.test(String(reason.values?.why));
/** Nobody expects a heading or a comment to be dealt. */
export const isLoss = (line: Skipped): boolean =>
  !isPart(line) && !/heading|comment/.test(String(line.reason.values?.why));

/** The secrets to make of an entry, or of a row that has no word. */
export type Mender = (entry: Entry, isStray?: boolean) => string[];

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
export function entriesOf(grid: Grid, reading: Reading, mend?: Mender): WordList {
  const { header, columns, aside } = reading;
  const { title, groups } = headingsOf(grid, reading);
  const names = grid.rows[header ?? -1] ?? [];
  const wordColumns = wordColumnsOf(columns, names);
  const top = grid.rows.slice(0, 100).filter(hasText);
  const width = top.map(({ length }) => length).sort((a, b) => b - a)[top.length >> 1] ?? 0;
  const wordIn = wordReader(grid, top);
  const entries = new Map<string, Entry>();
  const skipped: Skipped[] = [];
  let [group, unlisted] = ["", 0];

  const skip = (raw: string | null, why: Why): void => {
    const limit = why === "too-long" ? MAX_LENGTH.tooLong : MAX_LENGTH.clue;
    const text = raw && (isPlainWord(raw) ? raw : shortened(raw, limit));
    if (text && skipped.length < MAX_SKIPPED) skipped.push({ text, reason: because(why) });
    else if (text) unlisted += 1;
  };
  const refuse = ({ text, clue, category }: Entry, why: Why): void => {
    skip(text, why);
    skip(clue, text ? "left-over" : "clue-without-word");
    if (category !== group) skip(category, "left-over");
  };
  const isPossessive = (key: string, { clue }: Entry): boolean => {
    const owner = clue === null && key.endsWith("'s") ? key.slice(0, -2) : "";
    return entries.has(owner) && !(grid.rows.length < SHORT_LIST && CONTRACTED.test(owner));
  };
  const take = (entry: Entry, isPlain = false): void => {
    const { text } = entry;
    const key = isPlain ? text.toLowerCase() : keyOf(text);
    const why = isPlain ? null : text.includes("\uFFFD") ? "lost-character" : whyUnplayable(text);
    if (isPossessive(key, entry)) refuse(entry, "possessive");
    else if (why || entries.has(key)) refuse(entry, why ?? "duplicate");
    else entries.set(key, entry);
  };
  const add = (cell: string, rawClue: string, rawCategory: string): void => {
    const { text, picture, hasNote } = wordIn(cell);
    const clue = clueIn(picture ? `${picture} ${rawClue}` : rawClue);
    const entry = { text, clue, category: shortened(rawCategory, MAX_LENGTH.name) };
    const texts = mend?.(entry) ?? [text];
    if (texts.length === 0) refuse({ ...entry, text: hasNote ? cell : text }, "left-out");
    else if (hasNote || texts[0] !== text) skip(cell, "shortened");
    for (const each of texts) take(each === text ? entry : { ...entry, text: each });
  };
  const addRow = (row: Row): void => {
    const used = new Set<number>();
    for (const { word, clue, category, name } of wordColumns) {
      // Otherwise one very wide row would make every other row as slow.
      if (word >= row.length + 100) break;
      const [cell, hint] = [cellAt(row, word), cellAt(row, clue)];
      if (!hasText([cell, hint])) continue;
      add(cell, hint, cellAt(row, category).trim() || name || group);
      used.add(word).add(clue).add(category);
    }
    for (let at = 0; at < row.length; at += 1)
      if (!used.has(at)) skip(cellAt(row, at), at < width ? "unused-column" : "extra-column");
  };
  const addStray = (text: string): void => {
    const texts = mend?.({ text: tidy(text), clue: null, category: null }, true) ?? [];
    for (const each of texts) add(each, "", group);
    skip(text, texts.length > 0 ? "shortened" : "row-without-word");
  };

  for (const sheet of grid.sheets ?? []) if (sheet !== grid.sheet) skip(sheet, "other-sheet");
  for (const comment of grid.comments ?? []) skip(comment, "comment");
  // A dictionary is all such rows, and its time goes here.
  const isBare = !mend && groups.size === 0 && columns.join() === "word";
  const hasEntry = (cell: string, column: number): boolean =>
    (columns[column] === "word" || columns[column] === "clue") && isFilled(cell);
  grid.rows.forEach((row, at) => {
    group = groups.get(at) ?? group;
    const why = at === header ? "heading" : aside[at];
    if (why) skip(lineAt(grid, at), why);
    else if (isBare && row.length === 1 && isPlainWord(row[0]))
      take({ text: row[0] ?? "", clue: null, category: null }, true);
    else if (row.some(hasEntry)) addRow(row);
    else if (hasText(row)) addStray(row.join(" "));
  });

  // Its owner may have been listed further down.
  for (const [key, entry] of entries)
    if (isPossessive(key, entry) && entries.delete(key)) refuse(entry, "possessive");
  const more = notice("skipped-more", { count: unlisted });
  if (unlisted > 0) skipped.push({ text: more, reason: because("too-many") });
  const name = shortened(grid.title || title, MAX_LENGTH.name);
  return { title: name, entries: [...entries.values()], skipped, doubts: [] };
}
