import { kindOf } from "./ids.ts";
import type { JournalRecord } from "./record.ts";
import type { Figures } from "./statistics.ts";
import { type Digest, dealtWordOf, digestOf } from "./summary.ts";

/** Where logs are kept: files in the terminal app, IndexedDB on the web. Any call may throw. */
export interface Journal {
  ids(): Promise<string[]>;
  /** A log's whole records as written, unchecked. Empty if there is no such log. */
  read(id: string): Promise<unknown[]>;
  /** Never replaces anything. Losing a position to another writer is not an error. */
  append(id: string, records: readonly JournalRecord[]): Promise<void>;
  /** `digestOf` every log, in any order, from a cache where that is still true. */
  digests(): Promise<Digest[]>;
  /** `dealtWordOf` every round, oldest first. Of many thousands, the oldest may be left out. */
  dealtWords(): Promise<string[]>;
  erase(): Promise<void>;
  /** Says that an id has only just been made, which may save a search for it. */
  announce?(id: string): void;
  /** What `readFigures` would work out from every digest, where there is a quicker way. */
  figures?(today: string): Promise<Figures>;
}

/** Single rounds are kept apart from other logs, where a release that knows only rounds finds them. */
export function joinedJournal(rounds: Journal, others: Journal): Journal {
  const keeperOf = (id: string): Journal => (kindOf(id) === "round" ? rounds : others);
  return {
    ids: async () => (await rounds.ids()).concat(await others.ids()),
    read: (id) => keeperOf(id).read(id),
    append: (id, records) => keeperOf(id).append(id, records),
    digests: async () => (await rounds.digests()).concat(await others.digests()),
    dealtWords: () => rounds.dealtWords(),
    erase: () => rounds.erase().then(() => others.erase()),
  };
}

/** Keeps logs for one run only. */
export function memoryJournal(): Journal {
  const logs = new Map<string, unknown[]>();
  return {
    ids: async () => [...logs.keys()],
    read: async (id) => logs.get(id) ?? [],
    append: async (id, records) => void logs.set(id, [...(logs.get(id) ?? []), ...records]),
    digests: async () => [...logs].map(([id, stored]) => digestOf(id, stored)),
    dealtWords: async () => [...logs.values()].flatMap((stored) => dealtWordOf(stored) ?? []),
    erase: async () => logs.clear(),
  };
}
