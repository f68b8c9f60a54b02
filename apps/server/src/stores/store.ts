import type { EventStore } from "@hangman/journal";

/** The store of rooms' logs, which expire. Any call may throw. */
export interface RoomStore extends EventStore {
  /** Deletes the rooms that have expired, and counts the others. */
  sweep(): Promise<number>;
  /** Calls back when another server may have added to a room, until what it returns is called. */
  watch(code: string, listener: () => void): () => void;
  /** Throws if nothing could be saved now. */
  check(): Promise<void>;
  close(): Promise<void>;
}
