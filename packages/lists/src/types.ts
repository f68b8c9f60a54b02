import type { Entry, MessageId, Notice, Unplayable } from "@hangman/engine";

export const ROLES = ["word", "clue", "category", "skip"] as const;
const SIGNS = ["tab", "comma", "semicolon", "pipe", "dash", "brackets"] as const;
export const SPLITS = [...SIGNS, "lines", "first", "spaces", "none"] as const;
/** What may be done with entries that look odd. */
export const MENDS = ["keep", "trim", "split", "skip"] as const;
/** Those of Windows, Mac and DOS that a list is likely to be in. */
export const ENCODINGS = `macintosh windows-1252 windows-1250 windows-1251 windows-1254
  windows-1253 windows-1257 koi8-r ibm866 utf-8`.split(/\s+/);

export type Role = (typeof ROLES)[number];
export type Split = (typeof SPLITS)[number];
export type Mend = (typeof MENDS)[number];
export type Row = readonly string[];

/** Why a row holds no entry. */
export type Aside = "heading" | "comment" | "word-count" | "forbidden" | "hidden" | "left-out";
type Fault = Unplayable | "duplicate" | "possessive" | "lost-character";
type Stray = "clue-without-word" | "row-without-word" | "extra-column" | "other-sheet";
/** Why some text of a file is in no entry: the variants of the catalogue's `skipped-because`. */
export type Why = Aside | Fault | Stray | "unused-column" | "shortened" | "left-over" | "too-many";

/** A file's bytes, or text that was typed or pasted. */
export interface Source {
  readonly content: Uint8Array | string;
  readonly name?: string;
  /** The `.aff` file beside a Hunspell dictionary. */
  readonly affixes?: Uint8Array;
}

/** What a person may say about a file. The reader proposes whatever they leave out. */
export interface Choices {
  /** It decides which old code page the bytes may be in. */
  readonly lang?: string;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly split?: Split;
  readonly header?: boolean;
  readonly columns?: readonly Role[];
  readonly odd?: Mend;
  /** By the place of a row: whether it holds entries. */
  readonly ticks?: Readonly<Record<number, boolean>>;
}

/** A whole reading of the list, with a few entries from where it differs from the others. */
export interface Way {
  readonly name: Notice;
  readonly choices: Choices;
  /** Unknown for a long list, of which only the start is tried. */
  readonly count?: number;
  readonly entries: readonly Entry[];
}

/** The notice names the cause. The first way was taken, and the choices of any settle it. */
export interface Doubt extends Notice {
  readonly ways: readonly Way[];
}

/** A doubt before its ways are tried: its code, the text to quote, what was taken, and others. */
export type Suspicion = readonly [MessageId, string, Choices, ...Choices[]];

/** A file of any kind, as text in rows. */
export interface Grid {
  readonly rows: readonly Row[];
  /** Typed text before it was divided, a line for each row. */
  readonly lines?: readonly string[];
  readonly split?: Split;
  /** The place of a header that the format itself gives. */
  readonly header?: number;
  readonly title?: string;
  readonly comments?: readonly string[];
  /** The code page that was guessed or chosen. */
  readonly encoding?: string;
  readonly sheet?: string;
  readonly sheets?: readonly string[];
  readonly isHidden?: boolean;
  readonly hiddenRows?: readonly number[];
  /** A program's own format leaves nothing to guess, and has no bullets to take off. */
  readonly fixed?: Reading;
  readonly suspicions?: readonly Suspicion[];
}

/** What a file holds: text that is yet to be divided, or tables. */
export type Content = string | readonly Grid[];

/** How a grid becomes entries. Rows are known by their places. */
export interface Reading {
  readonly header: number | null;
  readonly columns: readonly Role[];
  readonly aside: Readonly<Record<number, Aside>>;
  /** The words of rows that stand out, though not enough to be set aside unasked. */
  readonly unlike?: ReadonlySet<string>;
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

export interface Preview {
  readonly grid: Grid;
  readonly reading: Reading;
  /** It may have no entry, which other choices can mend. */
  readonly list: WordList;
  readonly suspicions: readonly Suspicion[];
}
