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

/** Gives the round as it then stands, or nothing if another tab took one of the positions first. */
async function append(
  db: JournalDb,
  id: string,
  records: readonly JournalRecord[],
): Promise<unknown[] | undefined> {
  const transaction = db.transaction(["records", "changes"], "readwrite");
  const store = transaction.objectStore("records");
  const requests = Promise.all([
    Promise.all(records.map((record) => store.add(record, [id, record.seq]))),
    transaction.objectStore("changes").add(id),
    store.getAll(recordsOf(id)),
    transaction.done,
  ]);
  transaction.commit();
  try {
    return (await requests)[2];
  } catch (error) {
    const cause = transaction.error ?? error;
    if ((cause as Error).name !== "ConstraintError") throw cause;
    return undefined;
  }
}

export function browserJournal(): Journal {
  const database = new Database("hangman-journal", createStores);
  const digests = new RoundCache(`digests-${DIGEST_VERSION}`, digestOf);
  const deals = new RoundCache("dealt", dealtIn);
  // Each guess is read back as soon as it is written, and a key press has no time for another trip.
  let justWritten: { readonly id: string; readonly stored: unknown[] | undefined } | undefined;
  return {
    ids: () => database.use(roundIds),
    read: async (id) =>
      (justWritten?.id === id && justWritten.stored) ||
      database.use((db) => db.getAll("records", recordsOf(id))),
    async append(id, records) {
      justWritten = { id, stored: await database.use((db) => append(db, id, records)) };
      setTimeout(() => {
        justWritten = undefined;
      });
    },
    digests: () => database.use((db) => digests.values(db)),
    dealtWords: async () =>
      (await database.use((db) => deals.values(db)))
        .filter((dealt) => dealt !== null)
        .sort((one, other) => one.at - other.at)
        .map(({ word }) => word),
    erase: () => database.erase(),
  };
}
