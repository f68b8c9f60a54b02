import type { JournalRecord } from "./record.ts";
import { type EventStore, follows, type Terms, winnersAmong } from "./store.ts";
import { type Digest, dealtWordOf, digestOf } from "./summary.ts";

/** The store of a player's rounds and matches, and what it derives from all of them. */
export interface Journal extends EventStore {
  append(
    id: string,
    records: readonly JournalRecord[],
    terms?: Terms,
  ): ReturnType<EventStore["append"]>;
  /** With `newest`, it may leave out all but that many of the newest single rounds. */
  ids(newest?: number): Promise<string[]>;
  /** `digestOf` every log, in any order. */
  digests(): Promise<Digest[]>;
  /** `dealtWordOf` every round, oldest first. */
  dealtWords(): Promise<string[]>;
  /** Takes a damaged log out of use, and keeps it. Without this, an import mends none. */
  setAside?(id: string): Promise<void>;
  erase(): Promise<void>;
}

/** Keeps logs for one run only. */
export function memoryJournal(): Journal {
  const logs = new Map<string, unknown[]>();
  return {
    read: async (id, from = 0) => logs.get(id)?.slice(from) ?? [],
    async append(id, records, terms) {
      const log = logs.get(id) ?? [];
      if (!follows({ length: log.length, last: log.at(-1) }, records, terms)) return false;
      logs.set(id, winnersAmong([...log, ...records]));
      return true;
    },
    ids: async () => [...logs.keys()],
    digests: async () => [...logs].map(([id, stored]) => digestOf(id, stored)),
    dealtWords: async () => [...logs.values()].flatMap((stored) => dealtWordOf(stored) ?? []),
    erase: async () => logs.clear(),
  };
}
