import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, makeFolder, replaceFile } from "../files.ts";

/** The caches of every release, and their copies. */
const CACHE = /^(?:(?:rounds-|matches-)?digests|dealt-words)-\d+.*\.json/;
// Writing the whole cache costs more than working out a few rounds again.
const STALE_LOGS_TO_REWRITE = 16;
const LOGS_IN_A_ROW = 20;

type Entry<Value> = readonly [name: string, stamp: number, value: Value];

export interface Derivation<Value> {
  /** Changes whenever the value may have. */
  stampOf(name: string): number;
  /** Null if the file has none yet. */
  derive(name: string): Value | null;
  /** What stands for a file that cannot be read now. It is not kept. */
  unreadable(name: string, error: unknown): Value | null;
}

function entriesIn<Value>(cache: string): Map<string, Entry<Value>> {
  try {
    const entries: Entry<Value>[] = JSON.parse(readFileSync(cache, "utf8"));
    return new Map(entries.map((entry) => [entry[0], entry]));
  } catch {
    // A missing or torn cache is the same as an empty one.
    return new Map();
  }
}

/** The value of each file, derived only where the cache has none that is still true. */
export async function cached<Value>(
  cache: string,
  names: readonly string[],
  { stampOf, derive, unreadable }: Derivation<Value>,
): Promise<Value[]> {
  const known = entriesIn<Value>(cache);
  const entries: Entry<Value>[] = [];
  let stale = 0;
  function valueFor(name: string): Value | null {
    try {
      const stamp = stampOf(name);
      let entry = known.get(name);
      if (entry?.[1] !== stamp) {
        const value = derive(name);
        if (value === null) return null;
        entry = [name, stamp, value];
        stale += 1;
      }
      entries.push(entry);
      known.delete(name);
      return entry[2];
    } catch (error) {
      return unreadable(name, error);
    }
  }
  const values: (Value | null)[] = [];
  for (const name of names) {
    const before = stale;
    values.push(valueFor(name));
    // The full screen reads this behind its menu, whose keys must not wait for it.
    if (stale > before && stale % LOGS_IN_A_ROW === 0)
      await new Promise((resolve) => setImmediate(resolve));
  }
  // What is left is of logs that were deleted, and their words go with them.
  if (stale >= STALE_LOGS_TO_REWRITE || known.size > 0) keep(cache, entries);
  return values.filter((value) => value !== null);
}

function keep(cache: string, entries: unknown): void {
  try {
    makeFolder(dirname(cache));
    replaceFile(cache, JSON.stringify(entries));
  } catch {
    // The folder may be full or read-only. The results are the same, only slower.
  }
}

/** They hold words, so this may not fail silently. */
export function eraseCaches(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      if (CACHE.test(name)) rmSync(join(folder, name), { force: true });
    }
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
}
