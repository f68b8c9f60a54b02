import {
  DIGEST_VERSION,
  dealtWordOf,
  digestOf,
  type Journal,
  type JournalRecord,
} from "@hangman/journal";
import { Database, eraseDatabase } from "./database.ts";
import {
  addRecords,
  createStores,
  type JournalDb,
  type JournalSchema,
  logIds,
  newestIds,
  recordsOf,
} from "./journal-schema.ts";
import { LogCache } from "./log-cache.ts";
import { moveOldMatches, OLD_MATCHES } from "./old-matches.ts";

interface Dealt {
  readonly word: string;
  readonly at: number;
}

function dealtIn(_id: string, stored: readonly unknown[]): Dealt | null {
  const word = dealtWordOf(stored);
  return word === null ? null : { word, at: Date.parse((stored[0] as JournalRecord).at) };
}

export const journalDatabase = (): Database<JournalSchema> =>
  new Database("hangman-journal", createStores);

export function browserJournal(): Journal {
  const database = journalDatabase();
  const digests = new LogCache(`digests-${DIGEST_VERSION}`, digestOf);
  const deals = new LogCache("dealt-2", dealtIn);

  let moving: Promise<void> | undefined;
  /** For what may concern a match. If the move fails, the next visit tries again. */
  async function afterMoving<Result>(work: (db: JournalDb) => Promise<Result>): Promise<Result> {
    moving ??= moveOldMatches(database).catch(() => {});
    await moving;
    return database.use(work);
  }

  return {
    read: (id, from) => afterMoving((db) => db.getAll("records", recordsOf(id, from))),
    append: (id, records, terms) => database.use((db) => addRecords(db, id, records, terms)),
    ids: (newest) => (newest ? database.use((db) => newestIds(db, newest)) : afterMoving(logIds)),
    digests: () => afterMoving((db) => digests.values(db)),
    dealtWords: async () =>
      (await database.use((db) => deals.values(db)))
        .filter((dealt) => dealt !== null)
        .sort((one, other) => one.at - other.at)
        .map(({ word }) => word),
    async erase() {
      await Promise.all([database.erase(), eraseDatabase(OLD_MATCHES)]);
      // A move that was under way may have brought matches back.
      await database.erase();
    },
  };
}
