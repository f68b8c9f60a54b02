import {
  DIGEST_VERSION,
  dealtWordOf,
  digestOf,
  type Journal,
  type JournalRecord,
} from "@hangman/journal";
import { Database } from "./database.ts";
import { createStores, type JournalDb, recordsOf, roundIds } from "./journal-schema.ts";
import { RoundCache } from "./round-cache.ts";

interface Dealt {
  readonly word: string;
  readonly at: number;
}

function dealtIn(_id: string, stored: readonly unknown[]): Dealt | null {
  const word = dealtWordOf(stored);
  return word === null ? null : { word, at: Date.parse((stored[0] as JournalRecord).at) };
}

async function append(db: JournalDb, id: string, records: readonly JournalRecord[]): Promise<void> {
  const transaction = db.transaction(["records", "changes"], "readwrite");
  const store = transaction.objectStore("records");
  try {
    await Promise.all([
      ...records.map((record) => store.add(record, [id, record.seq])),
      transaction.objectStore("changes").add(id),
      transaction.done,
    ]);
  } catch (error) {
    // `add` refuses a position that another tab took first, and then none of these are written.
    const cause = transaction.error ?? error;
    if ((cause as Error).name !== "ConstraintError") throw cause;
  }
}

export function browserJournal(): Journal {
  const database = new Database("hangman-journal", createStores);
  const digests = new RoundCache(`digests-${DIGEST_VERSION}`, digestOf);
  const deals = new RoundCache("dealt", dealtIn);
  return {
    ids: () => database.use(roundIds),
    read: (id) => database.use((db) => db.getAll("records", recordsOf(id))),
    append: (id, records) => database.use((db) => append(db, id, records)),
    digests: () => database.use((db) => digests.values(db)),
    dealtWords: async () =>
      (await database.use((db) => deals.values(db)))
        .filter((dealt) => dealt !== null)
        .sort((one, other) => one.at - other.at)
        .map(({ word }) => word),
    erase: () => database.erase(),
  };
}
