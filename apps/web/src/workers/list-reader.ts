import {
  cleanText,
  type Entry,
  excerpt,
  InputError,
  type Notice,
  noticeOf,
  suggestLanguage,
} from "@hangman/engine";
import {
  type Choices,
  checkUsable,
  decodeText,
  isPart,
  listCsv,
  listRows,
  MAX_LIST_BYTES,
  previewList,
  type Role,
  readCells,
  type Split,
  type WordList,
} from "@hangman/lists";
import { expose } from "./channel.ts";

/** A list of up to this many rows shows whole. */
const MOST_ROWS = 200;
/** A longer one shows only how it begins, as drawing many rows stalls the page. */
const SAMPLE_ROWS = 40;
const COLUMNS_SHOWN = 26;

/** Typed text, or a file with the `.aff` that was picked beside it. */
export type ListSource = string | { readonly file: File; readonly affixes?: File };

export interface Wishes extends Omit<Choices, "ticks"> {
  /** By a row's key, so that a tick stays with its row when the text above it is corrected. */
  readonly ticks?: Readonly<Record<string, boolean>>;
}

export interface PreviewRow {
  readonly at: number;
  readonly key: string;
  readonly cells: readonly string[];
  readonly isTicked: boolean;
  readonly isHeader: boolean;
}

/** Quick to hand to the page, whatever the list's size. */
export interface ListPreview extends Pick<WordList, "title" | "doubts"> {
  readonly lang: string;
  readonly count: number;
  readonly firstEntries: readonly Entry[];
  /** Not counting the parts of entries, which come last in `firstSkipped`. */
  readonly skippedCount: number;
  readonly partCount: number;
  readonly firstSkipped: WordList["skipped"];
  readonly rowCount: number;
  readonly firstRows: readonly PreviewRow[];
  readonly columns: readonly Role[];
  readonly hasHeader: boolean;
  readonly isFixed: boolean;
  readonly split?: Split;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly sheets: readonly string[];
  /** Why it cannot be saved as it is read now. */
  readonly problem?: Notice;
  /** All the entries. */
  readonly json: Blob;
}

export interface ListReader {
  /** `languages` are the reader's own, which settle a tie between alphabets. */
  read(source: ListSource, wishes: Wishes, languages: readonly string[]): Promise<ListPreview>;
  decode(file: Blob): Promise<string>;
  cells(file: Blob, name: string, sheets?: "first"): ReturnType<typeof readCells>;
  csv(entries: readonly Entry[]): Promise<string>;
  rows(entries: readonly Entry[]): Promise<string[][]>;
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new InputError("new-list-unreadable", undefined, { cause });
  }
}

// One byte too many is enough for the reader to refuse it.
const startOf = (file: File): Promise<Uint8Array> => bytesOf(file.slice(0, MAX_LIST_BYTES + 1));

function whyUnusable(list: WordList): Notice | undefined {
  try {
    checkUsable(list);
  } catch (error) {
    return noticeOf(error);
  }
}

async function read(
  given: ListSource,
  { ticks = {}, ...wishes }: Wishes,
  languages: readonly string[],
): Promise<ListPreview> {
  const source =
    typeof given === "string"
      ? { content: given }
      : {
          content: await startOf(given.file),
          name: given.file.name,
          affixes: given.affixes && (await startOf(given.affixes)),
        };
  const unticked = await previewList(source, wishes);
  const filled = [...unticked.grid.rows.entries()].filter(([, row]) =>
    row.some((cell) => cell.trim()),
  );
  const rowsShown = filled.length > MOST_ROWS ? SAMPLE_ROWS : MOST_ROWS;
  const shown = filled
    .slice(0, rowsShown)
    .map(([at, row]) => ({ at, row, key: JSON.stringify(row.slice(0, COLUMNS_SHOWN)) }));
  const places = shown.flatMap(({ at, key }) => (key in ticks ? [[at, ticks[key]]] : []));
  const { grid, reading, list } =
    places.length > 0
      ? await previewList(source, { ...wishes, ticks: Object.fromEntries(places) })
      : unticked;
  const { title, entries, skipped, doubts } = list;
  const { split, encoding, sheet, sheets = [] } = grid;
  const [whole, parts] = [skipped.filter((line) => !isPart(line)), skipped.filter(isPart)];
  return {
    ...{ title, doubts, split, encoding, sheet, sheets },
    lang: suggestLanguage(
      entries.slice(0, 5000).map(({ text }) => text),
      languages,
    ),
    count: entries.length,
    firstEntries: entries.slice(0, rowsShown),
    skippedCount: whole.length,
    partCount: parts.length,
    firstSkipped: whole.concat(parts).slice(0, MOST_ROWS),
    rowCount: filled.length,
    firstRows: shown.map(({ at, row, key }) => ({
      ...{ at, key, isTicked: !reading.aside[at], isHeader: at === reading.header },
      cells: row.slice(0, COLUMNS_SHOWN).map((cell) => excerpt(cleanText(cell.slice(0, 400)), 80)),
    })),
    columns: reading.columns,
    hasHeader: reading.header !== null,
    isFixed: grid.fixed !== undefined || grid.header !== undefined,
    problem: whyUnusable(list),
    json: new Blob([JSON.stringify(entries)]),
  };
}

expose({
  read,
  decode: async (file) => decodeText(await bytesOf(file)),
  cells: async (file, name, sheets) => readCells(await bytesOf(file), name, sheets),
  csv: listCsv,
  rows: async (entries) => listRows(entries),
} satisfies ListReader);
