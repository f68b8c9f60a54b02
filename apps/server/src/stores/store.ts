/** Where rooms' logs are kept, a line of JSON for each event. Any call may throw. */
export interface RoomStore {
  /** The lines from a position on. There are none for a room that does not exist. */
  read(code: string, from: number): Promise<string[]>;
  /** False if the log does not end just before `position`. At 0, that makes a new room. */
  append(code: string, position: number, line: string, expiresAt: number): Promise<boolean>;
  /** Deletes the rooms that have expired, and counts the others. */
  sweep(): Promise<number>;
  /** Calls back when another server may have added to a room, until what it returns is called. */
  watch(code: string, listener: () => void): () => void;
  /** Throws if nothing could be saved now. */
  check(): Promise<void>;
  close(): Promise<void>;
}
