import {
  appendFileSync,
  closeSync,
  constants,
  openSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { type EventStore, follows, type LogEnd, winnersAmong } from "@hangman/journal";

const { O_APPEND, O_CREAT, O_WRONLY } = constants;

/** The log that a file of JSON Lines holds. */
export function recordsIn(file: string): unknown[] {
  const written: unknown[] = [];
  for (const line of readFileSync(file, "utf8").split("\n")) {
    try {
      if (line === "") continue;
      const value = JSON.parse(line.trim());
      // A room's log of format 1 has `[position, record]`, and the last for each position wins.
      const isPair = Array.isArray(value) && Number.isInteger(value[0]);
      if (isPair) written.splice(value[0], Infinity, value[1]);
      else written.push(value);
    } catch {
      // A torn write.
    }
  }
  return winnersAmong(written);
}

interface FileStamp {
  readonly size: number;
  readonly ctimeMs: number;
}

const NO_FILE: FileStamp = { size: 0, ctimeMs: 0 };

/** Changes whenever the file does. */
function stampOf(file: string): FileStamp {
  const { size, ctimeMs } = statSync(file, { throwIfNoEntry: false }) ?? NO_FILE;
  return { size, ctimeMs };
}

export interface FileStore extends EventStore {
  remove(id: string): void;
}

/**
 * A file for each log, in a folder that exists, for the terminal app and the server alike. Any number
 * of processes may write without locks. Calls are synchronous, so what is shown has been saved.
 */
export function fileStore(fileOf: (id: string) => string): FileStore {
  /** Where this process left each file, so that it need not read it again before it appends. */
  const ends = new Map<string, LogEnd & FileStamp>();

  function read(file: string): unknown[] {
    try {
      return recordsIn(file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
      throw error;
    }
  }

  function endOf(file: string): LogEnd & FileStamp {
    const [known, stamp] = [ends.get(file), stampOf(file)];
    if (known?.size === stamp.size && known.ctimeMs === stamp.ctimeMs) return known;
    const records = stamp.size === 0 ? [] : read(file);
    return { ...stamp, length: records.length, last: records.at(-1) };
  }

  return {
    read: async (id, from = 0) => read(fileOf(id)).slice(from),
    async append(id, records, terms) {
      const file = fileOf(id);
      const end = endOf(file);
      if (!follows(end, records, terms)) return false;
      const lines = records.map((record) => JSON.stringify(record));
      // The line end in front cuts this write off from a torn one before it.
      const text = Buffer.from(`\n${lines.join("\n")}\n`);
      // A log that has just been erased must not begin again in its middle.
      const handle = openSync(file, O_WRONLY | O_APPEND | (end.length === 0 ? O_CREAT : 0), 0o600);
      try {
        appendFileSync(handle, text);
      } finally {
        closeSync(handle);
      }
      const stamp = stampOf(file);
      const isAlone = stamp.size === end.size + text.length;
      if (!isAlone) return JSON.stringify(read(file)[end.length]) === lines[0];
      ends.set(file, { ...stamp, length: end.length + records.length, last: records.at(-1) });
      return true;
    },
    remove(id) {
      rmSync(fileOf(id));
      ends.delete(fileOf(id));
    },
  };
}
