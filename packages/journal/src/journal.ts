import type { JournalRecord } from "./record.ts";
import { isProblem, type Problem } from "./round.ts";
import { compare, type Digest, dealtWordOf, digestOf, type Summary } from "./summary.ts";

/** Where rounds are kept: files in the terminal app, IndexedDB on the web. Any call may throw. */
export interface Journal {
  ids(): Promise<string[]>;
  /** A round's whole records as written, unchecked. Empty if there is no such round. */
  read(id: string): Promise<unknown[]>;
  /** Never replaces anything. Losing a position to another writer is not an error. */
  append(id: string, records: readonly JournalRecord[]): Promise<void>;
  /** `digestOf` every round, in any order, from a cache where that is still true. */
  digests(): Promise<Digest[]>;
  /** `dealtWordOf` every round, oldest first. */
  dealtWords(): Promise<string[]>;
  erase(): Promise<void>;
}

export interface History {
  /** Newest first. */
  readonly rounds: readonly Summary[];
  readonly problems: readonly Problem[];
}

export async function readHistory(journal: Journal): Promise<History> {
  const digests = await journal.digests();
  const rounds = digests.filter((digest): digest is Summary => !isProblem(digest));
  rounds.sort((one, other) => compare(other.startedAt, one.startedAt) || compare(other.id, one.id));
  return { rounds, problems: digests.filter(isProblem) };
}

/** Keeps rounds for one run only. */
export function memoryJournal(): Journal {
  const rounds = new Map<string, unknown[]>();
  return {
    ids: async () => [...rounds.keys()],
    read: async (id) => rounds.get(id) ?? [],
    append: async (id, records) => void rounds.set(id, [...(rounds.get(id) ?? []), ...records]),
    digests: async () => [...rounds].map(([id, stored]) => digestOf(id, stored)),
    dealtWords: async () => [...rounds.values()].flatMap((stored) => dealtWordOf(stored) ?? []),
    erase: async () => rounds.clear(),
  };
}
