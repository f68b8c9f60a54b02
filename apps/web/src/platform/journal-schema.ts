import type { DBSchema, IDBPDatabase } from "idb";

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

export async function roundIds(db: JournalDb): Promise<string[]> {
  const keys = await db.getAllKeys("records");
  return [...new Set(keys.map(([id]) => id))].filter((id) => typeof id === "string");
}
