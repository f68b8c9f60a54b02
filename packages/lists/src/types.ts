import type { Entry, Notice, Unplayable } from "@hangman/engine";

export const ROLES = ["word", "clue", "category", "skip"] as const;
export const SPLITS = [
  "tab",
  "comma",
  "semicolon",
  "pipe",
  "dash",
  "spaces",
  "brackets",
  "lines",
  "none",
] as const;

export type Role = (typeof ROLES)[number];
export type Split = (typeof SPLITS)[number];
export type Row = readonly string[];

/** Why a row holds no entry. */
export type Aside = "heading" | "comment" | "word-count" | "forbidden" | "left-out";

/** Why some text of a file is in no entry: the variants of the catalogue's `skipped-because`. */
export type Why =
  | Aside
  | Unplayable
  | "duplicate"
  | "possessive"
  | "lost-character"
  | "clue-without-word"
  | "row-without-word"
  | "extra-column"
  | "other-sheet"
  | "too-many";

/** What a person may say about a file. The reader proposes whatever they leave out. */
export interface Choices {
  /** It decides which old code page the bytes may be in. */
  readonly lang?: string;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly split?: Split;
  readonly header?: boolean;
  readonly columns?: readonly Role[];
  /** By the place of a row: whether it holds entries. */
  readonly ticks?: Readonly<Record<number, boolean>>;
}

/** The notice names the cause. Either set of choices settles it. */
export interface Doubt extends Notice {
  readonly taken: Choices;
  readonly other: Choices;
}

/** A file of any kind, as text in rows. */
export interface Grid {
  readonly rows: readonly Row[];
  /** Typed text before it was divided, a line for each row. */
  readonly lines?: readonly string[];
  readonly split?: Split;
  /** The place of a header that the format itself gives. */
  readonly header?: number;
  readonly title?: string;
  readonly sheet?: string;
  readonly sheets?: readonly string[];
  readonly isHidden?: boolean;
  readonly hiddenRows?: readonly number[];
  /** A program's own format leaves nothing to guess, and has no bullets to take off. */
  readonly fixed?: Reading;
  readonly doubts?: readonly Doubt[];
}

/** What a file holds: text, or the sheets of a workbook or a document's table. */
export type Content = string | readonly Grid[];

/** How a grid becomes entries. Rows are known by their places. */
export interface Reading {
  readonly header: number | null;
  readonly columns: readonly Role[];
  readonly aside: Readonly<Record<number, Aside>>;
}

export interface Skipped {
  /** Short, and safe to show. A notice stands for the lines that are too many to list. */
  readonly text: string | Notice;
  readonly reason: Notice;
}

export interface WordList {
  readonly title: string | null;
  readonly entries: Entry[];
  readonly skipped: Skipped[];
  readonly doubts: Doubt[];
}
