import { cleanText } from "@hangman/engine";

export type Row = readonly string[];

/** Where each part of an entry stands in a row, or -1. */
export interface Columns {
  readonly word: number;
  readonly clue: number;
  readonly category: number;
}

export interface Header extends Columns {
  /** Its own place among the rows. */
  readonly row: number;
}

const names = (list: string): string[] => list.trim().split(/\s+/);

// In the languages of the banks. Where a table has two names of a kind, the earlier one here wins.
const WORD = names(`word term answer phrase vocabulary vocab spelling front
  palabra término mot terme wort begriff palavra termo parola termine woord słowo слово`);
const CLUE = names(`clue hint definition meaning description question translation back
  pista definición indice définition hinweis dica definição indizio definizione definitie
  podpowiedź definicja подсказка определение`);
const CATEGORY = names(`category categories theme topic subject group
  categoría catégorie kategorie categoria categorie kategoria категория`);
const OTHER = names("# no nr number id note level difficulty example sentence week unit tag type");

export const MAX_COLUMNS = 100;
const MAX_ROWS_ABOVE = 12;
const MAX_WIDE_ROWS_ABOVE = 3;

export const filledCells = (row: Row): string[] => row.filter((cell) => cell.trim() !== "");

/** "Spelling Words (week 3):" is "words". */
function nameOf(cell: string): string {
  return cleanText(cell.slice(0, 60))
    .toLowerCase()
    .replace(/\(.*\)|["*:.]/g, "")
    .trim()
    .replace(/^(?:spelling|vocabulary|vocab|key|secret|target)[ _-]/, "")
    .replace(/(?: ?\/| or ).*|[ _-](?:text|name)$/, "");
}

const namesIn = (row: Row): string[] => row.slice(0, MAX_COLUMNS).map(nameOf);

function columnNamed(cells: Row, known: readonly string[]): number {
  const places = known.map((name) =>
    cells.findIndex((cell) => cell === name || cell === `${name}s`),
  );
  return places.find((place) => place >= 0) ?? -1;
}

const isCapitalised = (cell = ""): boolean => /^\s*\p{Lu}/u.test(cell);

/** "answer" and "word" are words too, so one known name alone needs more to go on. */
function columnsNamedIn(row: Row, next: Row, isFirst: boolean): Columns | null {
  const cells = namesIn(row);
  const [word = -1, clue = -1, category = -1, other = -1] = [WORD, CLUE, CATEGORY, OTHER].map(
    (known) => columnNamed(cells, known),
  );
  if (word >= 0 && Math.max(clue, category, other) >= 0) return { word, clue, category };
  if (!isFirst) return null;
  if (word >= 0) {
    const standsOut = isCapitalised(row[word]) && !isCapitalised(next[word]);
    return standsOut ? { word, clue, category } : null;
  }
  const labels = /^(?:clue|hint|definition|category)s?$/;
  if (!cells.slice(1).some((cell) => labels.test(cell))) return null;
  const free = cells.findIndex((cell, at) => cell !== "" && ![clue, category, other].includes(at));
  return free >= 0 ? { word: free, clue, category } : null;
}

/** A table of one column may have its name on top, or under titles of several words. */
function loneHeader(top: readonly Row[]): Header | null {
  const firstWord = top.findIndex((row) => !row.join("").trim().includes(" "));
  const headers = top.slice(0, firstWord + 1 || 1).map((cells, row) => {
    const word = columnNamed(namesIn(cells), ["word", "term", "answer"]);
    return { row, word, clue: -1, category: -1 };
  });
  return headers.findLast(({ word }) => word >= 0) ?? null;
}

/** The row that names the columns, below any titles. The rows must not be blank. */
export function findHeader(rows: readonly Row[]): Header | null {
  const top = rows.slice(0, MAX_ROWS_ABOVE);
  const wide = [...top.entries()].filter(([, row]) => filledCells(row).length > 1);
  if (wide.length === 0) return loneHeader(top);
  for (const [rank, [row, cells]] of wide.slice(0, MAX_WIDE_ROWS_ABOVE + 1).entries()) {
    const columns = columnsNamedIn(cells, rows[row + 1] ?? [], rank === 0);
    if (columns) return { ...columns, row };
  }
  return null;
}
