import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { ifPossible, writeCache } from "./cache-files.ts";

/**
 * Changes when a file is added, removed or renamed over, but not when one is written in place.
 * Null if there is no folder, or its file system counts whole seconds and so hides too much.
 */
export function folderStamp(folder: string): string | null {
  try {
    const { ino, mtimeMs, ctimeMs } = statSync(folder);
    return ctimeMs % 1000 === 0 ? null : `${ino} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return null;
  }
}

/** A file that the game made, and the folder's stamps on either side of that. */
export interface Addition {
  readonly before: string | null;
  readonly name: string;
  readonly after: string | null;
}

export interface Recalled<Value> {
  readonly value: Value;
  /** The files that the value knows nothing of. */
  readonly added: readonly string[];
}

/**
 * One value for a whole folder, on the file's first line. Each further line is an `Addition`. The
 * value holds for as long as those lead from the stamp that it was made under to the present one.
 */
export class FolderCache<Value> {
  private readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  /** Null if anything but the noted additions has happened to the folder. */
  recall(present: string | null): Recalled<Value> | null {
    try {
      const lines = readFileSync(this.file, "utf8").trimEnd().split("\n");
      const [first, ...additions] = lines.map((line) => JSON.parse(line));
      let stamp: string | null = first.stamp;
      for (const { before, after } of additions as Addition[]) {
        if (before !== stamp) return null;
        stamp = after;
      }
      const added = additions.map(({ name }: Addition) => name);
      return present !== null && stamp === present ? { value: first.value, added } : null;
    } catch {
      // A missing or torn cache is the same as none.
      return null;
    }
  }

  /** The stamp must be from before the folder was read, so that a change meanwhile shows. */
  keep(stamp: string | null, value: Value): void {
    writeCache(this.file, `${JSON.stringify({ stamp, value })}\n`);
  }

  note(addition: Addition): void {
    if (!existsSync(this.file)) return;
    ifPossible(() => appendFileSync(this.file, `${JSON.stringify(addition)}\n`));
  }

  forget(): void {
    if (existsSync(this.file)) ifPossible(() => rmSync(this.file));
  }
}
