import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { stampOf } from "@hangman/server/file-store";
import { codeOf, makeFolder, replaceFile } from "../files.ts";

/** The caches of every release, and their copies. */
const CACHE = /^(?:(?:rounds-|matches-)?digests|dealt-words)-\d+.*\.json/;
// Writing the whole cache costs more than working out a few rounds again.
const STALE_LOGS_TO_REWRITE = 16;

type Entry<Value> = readonly [name: string, size: number, ctimeMs: number, value: Value];

export interface Derivation<Value> {
  derive(name: string): Value;
  /** What stands for a file that cannot be read now. It is not kept. */
  unreadable(name: string, error: unknown): Value;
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

/** One value for each file under `home`, derived again whenever its size or change time differs. */
export function cached<Value>(
  cache: string,
  home: string,
  names: readonly string[],
  { derive, unreadable }: Derivation<Value>,
): Value[] {
  const known = entriesIn<Value>(cache);
  const entries: Entry<Value>[] = [];
  let stale = 0;
  const values = names.map((name) => {
    try {
      const { size, ctimeMs } = stampOf(`${home}/${name}`);
      const old = known.get(name);
      const entry: Entry<Value> =
        old?.[1] === size && old[2] === ctimeMs ? old : [name, size, ctimeMs, derive(name)];
      if (entry !== old) stale += 1;
      known.delete(name);
      entries.push(entry);
      return entry[3];
    } catch (error) {
      return unreadable(name, error);
    }
  });
  // What is left is of logs that were deleted, and their words go with them.
  if (stale >= STALE_LOGS_TO_REWRITE || known.size > 0) keep(cache, entries);
  return values;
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
