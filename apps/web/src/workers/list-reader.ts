import { type Entry, InputError } from "@hangman/engine";
import { MAX_LIST_BYTES, readList, type WordList } from "@hangman/lists";
import { expose } from "./rpc.ts";

const ROWS_SHOWN = 100;

/** Quick to hand to the page, whatever the list's size. */
export interface ListPreview {
  readonly title: string | null;
  readonly count: number;
  readonly firstEntries: readonly Entry[];
  readonly skippedCount: number;
  readonly firstSkipped: WordList["skipped"];
  /** All the entries. */
  readonly json: Blob;
}

export interface ListReader {
  read(file: Blob, fileName?: string): Promise<ListPreview>;
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  try {
    // One byte too many is enough for the reader to refuse it.
    return new Uint8Array(await file.slice(0, MAX_LIST_BYTES + 1).arrayBuffer());
  } catch (cause) {
    throw new InputError("new-list-unreadable", undefined, { cause });
  }
}

expose({
  async read(file, fileName) {
    const { title, entries, skipped } = await readList(await bytesOf(file), fileName);
    return {
      title,
      count: entries.length,
      firstEntries: entries.slice(0, ROWS_SHOWN),
      skippedCount: skipped.length,
      firstSkipped: skipped.slice(0, ROWS_SHOWN),
      json: new Blob([JSON.stringify(entries)]),
    };
  },
} satisfies ListReader);
