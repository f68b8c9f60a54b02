import {
  DIGEST_VERSION,
  dealtWordOf,
  digestOf,
  type Journal,
  type JournalRecord,
} from "@hangman/journal";
import { Database } from "./database.ts";
import {
  type Addition,
  addRecords,
  createStores,
  type JournalDb,
  logIds,
  recordsOf,
} from "./journal-schema.ts";
import { LogCache } from "./log-cache.ts";

interface Dealt {
  readonly word: string;
  readonly at: number;
}

function dealtIn(_id: string, stored: readonly unknown[]): Dealt | null {
  const word = dealtWordOf(stored);
  return word === null ? null : { word, at: Date.parse((stored[0] as JournalRecord).at) };
}

/** The log that this tab last wrote to, so that a key press costs one trip to storage. */
interface Held {
  /** Erasing the journal ends a connection, and with it this copy. */
  readonly db: JournalDb;
  readonly id: string;
  readonly stored: unknown[];
}

export interface BrowserJournal extends Journal {
  /** `append` for many rounds at once, which is much quicker than one by one. */
  appendAll(additions: readonly Addition[]): Promise<void>;
}

export function browserJournal(name: string): BrowserJournal {
  const database = new Database(name, createStores);
  const digests = new LogCache(`digests-${DIGEST_VERSION}`, digestOf);
  // The first release keeps its own under "dealt", where a word never has its list's key.
  const deals = new LogCache("dealt-2", dealtIn);
  // A copy that is stale for a moment is harmless: a write from it loses, and drops it.
  let held: Held | undefined;
  const otherTabs = new BroadcastChannel(name);
  otherTabs.onmessage = (): void => {
    held = undefined;
  };

  async function appendAll(additions: readonly Addition[]): Promise<void> {
    if (additions.length === 0) return;
    const before = held;
    held = undefined;
    const hasWon = await database.use(async (db) => {
      // Records never change, so only what follows the known ones is read back.
      const { id, records } = additions.at(-1) as Addition;
      const follows =
        before?.db === db && before.id === id && before.stored.length === records[0]?.seq;
      const known = follows ? [...before.stored, ...records] : [];
      const rest = await addRecords(db, additions, known.length);
      held = rest && { db, id, stored: [...known, ...rest] };
      return rest !== undefined;
    });
    if (hasWon) otherTabs.postMessage("written");
    // One lost position undoes the whole write, so the other rounds get a turn of their own.
    else if (additions.length > 1) for (const addition of additions) await appendAll([addition]);
  }

  return {
    ids: () => database.use(logIds),
    read: (id) =>
      database.use(async (db) =>
        held?.db === db && held.id === id ? held.stored : db.getAll("records", recordsOf(id)),
      ),
    append: (id, records) => appendAll([{ id, records }]),
    appendAll,
    digests: () => database.use((db) => digests.values(db)),
    dealtWords: async () =>
      (await database.use((db) => deals.values(db)))
        .filter((dealt) => dealt !== null)
        .sort((one, other) => one.at - other.at)
        .map(({ word }) => word),
    erase: () => database.erase(),
  };
}
