import { follows, type Positioned, type Terms } from "@hangman/journal";
import { type DBSchema, type IDBPDatabase, unwrap } from "idb";

export interface JournalSchema extends DBSchema {
  /** The only record of play, keyed by log id and position. Only the classes' copy has the index. */
  records: { key: [string, number]; value: unknown; indexes: { type: string } };
  /** The id of the log that each write touched, in order. It tells a cache what is stale. */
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

/** An array sorts after every number, so this spans a log's positions from one on. */
export function recordsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, []]);
}

export async function logIds(db: JournalDb): Promise<string[]> {
  const keys = await db.getAllKeys("records");
  return [...new Set(keys.map(([id]) => id))].filter((id) => typeof id === "string");
}

/** Of single rounds, whose ids start with the time and so sort before any letter. */
export async function newestIds(db: JournalDb, count: number): Promise<string[]> {
  const ids: string[] = [];
  const { store } = db.transaction("records");
  let cursor = await store.openKeyCursor(IDBKeyRange.bound(["0"], ["a"]), "prev");
  while (cursor && ids.push(cursor.key[0]) < count)
    cursor = await cursor.continue([cursor.key[0], -1]);
  return ids;
}

/** `EventStore.append`. The log's end is looked at in the same trip, and the write undone if need be. */
export function addRecords(
  db: JournalDb,
  id: string,
  records: readonly Positioned[],
  terms?: Terms,
): Promise<boolean> {
  // Unwrapped, because only the transaction's own end tells why it failed.
  const transaction = unwrap(db).transaction(["records", "changes"], "readwrite");
  const store = transaction.objectStore("records");
  const position = records[0]?.seq ?? -1;
  // Adding fails where another tab has taken the position.
  for (const record of records) store.add(record, [id, record.seq]);
  transaction.objectStore("changes").add(id);
  // A new log follows nothing, so an import's many writes need not each wait for the page.
  if (position === 0) transaction.commit();
  else {
    const before = store.get([id, position - 1]);
    before.onsuccess = (): void => {
      const end = { length: before.result === undefined ? 0 : position, last: before.result };
      if (!follows(end, records, terms)) transaction.abort();
    };
  }
  return new Promise((resolve, reject) => {
    transaction.oncomplete = (): void => resolve(true);
    transaction.onabort = (): void => {
      const { error } = transaction;
      if (error === null || error.name === "ConstraintError") resolve(false);
      else reject(error);
    };
  });
}
