import type { JournalRecord } from "@hangman/journal";
import { type DBSchema, type IDBPDatabase, unwrap } from "idb";

export interface JournalSchema extends DBSchema {
  /** The only record of play, keyed by round id and position. */
  records: { key: [string, number]; value: unknown };
  /** The id of the round that each write touched, in order. It tells a cache what is stale. */
  changes: { key: number; value: string };
  /** JSON that is derived from the records, and can be deleted at any time. */
  caches: { key: string; value: string };
}

export type JournalDb = IDBPDatabase<JournalSchema>;

export function createStores(db: JournalDb): void {
  db.createObjectStore("records");
  db.createObjectStore("changes", { autoIncrement: true });
  db.createObjectStore("caches");
}

/** An array sorts after every number, so this spans all of a round's positions. */
export function recordsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export async function logIds(db: JournalDb): Promise<string[]> {
  const keys = await db.getAllKeys("records");
  return [...new Set(keys.map(([id]) => id))].filter((id) => typeof id === "string");
}

export interface Addition {
  readonly id: string;
  readonly records: readonly JournalRecord[];
}

/**
 * Writes all of the additions, and gives the last one's log from position `from` on. If another
 * tab has taken any of the positions, it writes none and gives nothing.
 */
export function addRecords(
  db: JournalDb,
  additions: readonly Addition[],
  from: number,
): Promise<unknown[] | undefined> {
  // Unwrapped, because only the transaction's own end tells why it failed.
  const transaction = unwrap(db).transaction(["records", "changes"], "readwrite");
  const store = transaction.objectStore("records");
  for (const { id, records } of additions) {
    for (const record of records) store.add(record, [id, record.seq]);
    transaction.objectStore("changes").add(id);
  }
  const id = additions.at(-1)?.id ?? "";
  const reading = store.getAll(IDBKeyRange.bound([id, from], [id, []]));
  // Left to itself, it would commit only after the page had heard back about each request.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = (): void => resolve(reading.result);
    transaction.onabort = (): void =>
      transaction.error?.name === "ConstraintError"
        ? resolve(undefined)
        : reject(transaction.error);
  });
}
