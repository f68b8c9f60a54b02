import type { Database } from "./database.ts";
import { type JournalSchema, recordsOf } from "./journal-schema.ts";

/** Under an id that is an array, which nothing lists or reads. */
const asideKey = (id: string): string => [id] as unknown as string;

export const setAsideOf = (id: string): IDBKeyRange => recordsOf(asideKey(id));

/** Takes a damaged log out of use, and keeps its records as one value. */
export function setAside(database: Database<JournalSchema>, id: string): Promise<void> {
  return database.use(async (db) => {
    const transaction = db.transaction(["records", "changes"], "readwrite");
    const records = transaction.objectStore("records");
    await Promise.all([
      records.put(await records.getAll(recordsOf(id)), [asideKey(id), Date.now()]),
      records.delete(recordsOf(id)),
      transaction.objectStore("changes").add(id),
      transaction.done,
    ]);
  });
}
