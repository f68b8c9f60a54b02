import type { EventStore } from "@hangman/journal";

/** A kind of log. Its names are part of the stored format, as a folder and as keys in Redis. */
export interface Kind {
  readonly one: string;
  readonly many: string;
  /** From its last write, for a log whose `expiresAt` a restart has lost. */
  readonly lifeMs: number;
}

export interface LogWatcher {
  mayHaveChanged(): void;
  announced(seats: readonly number[]): void;
}

/** The logs of one kind, which expire. An id is letters, digits, `-` and `_`. Any call may throw. */
export interface Logs extends EventStore {
  /** Deletes the logs that have expired, and gives the others' ids, the next to expire first. */
  sweep(): Promise<string[]>;
  remove(id: string): Promise<void>;
  /** Tells the other servers which of a room's seats are connected here. Nothing is saved. */
  announce(id: string, seats: readonly number[]): void;
  /** Passes on what other servers do, until what it returns is called. */
  watch(id: string, watcher: LogWatcher): () => void;
}

/** All that a server keeps, in a folder or in Redis. */
export interface Store {
  /** Other servers use it too. */
  readonly isShared: boolean;
  /** Call it once for each kind. */
  logs(kind: Kind): Logs;
  /** Tries a write, and throws if it fails. */
  check(): Promise<void>;
  close(): Promise<void>;
}
