import { deleteDB, openDB } from "idb";
import { type Database, withinPatience } from "./database.ts";
import { type JournalDb, type JournalSchema, logIds, recordsOf } from "./journal-schema.ts";

/** Where storage version 2 kept every log but single rounds. */
export const OLD_MATCHES = "hangman-matches";

/** Rejects if there is no such database, and makes none. */
function openOld(version?: number): Promise<JournalDb> {
  return openDB<JournalSchema>(OLD_MATCHES, version, {
    upgrade(_db, from, _to, transaction) {
      transaction.done.catch(() => {});
      if (from === 0) transaction.abort();
    },
  });
}

/** A match that an old tab took another way than this release did is kept beside it. */
async function adopt(db: JournalDb, id: string, records: readonly unknown[]): Promise<void> {
  const transaction = db.transaction(["records", "changes"], "readwrite");
  const store = transaction.objectStore("records");
  const saved = await store.getAll(recordsOf(id));
  const hasParted = saved.some(
    (own, seq) => JSON.stringify(own) !== JSON.stringify(records[seq] ?? own),
  );
  if (hasParted) return adopt(db, `${id}-b`, records);
  const writes = records.map((record, seq) => store.put(record, [id, seq]));
  await Promise.all([...writes, transaction.objectStore("changes").add(id), transaction.done]);
}

async function copy(old: JournalDb, journal: Database<JournalSchema>): Promise<void> {
  try {
    for (const id of await logIds(old)) {
      const records = await old.getAll("records", recordsOf(id));
      await journal.use((db) => adopt(db, id, records));
    }
  } finally {
    old.close();
  }
}

/**
 * Ends once the journal has the matches. Deleting their database is not waited for, since a frozen
 * tab of the last release can hold that up. If such a tab makes it again, the next visit moves it again.
 */
export async function moveOldMatches(journal: Database<JournalSchema>): Promise<void> {
  const old = await withinPatience(openOld());
  await copy(old, journal);
  // A higher version shuts the old tabs out, so that no write falls between the copy and the deletion.
  openOld(old.version + 1)
    .then((alone) => copy(alone, journal))
    .then(() => deleteDB(OLD_MATCHES))
    .catch(() => {});
}
