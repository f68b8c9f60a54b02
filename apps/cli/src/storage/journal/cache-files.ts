import { readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, makeFolder, replaceFile } from "../files.ts";

/** The caches of every release and their copies. A name that fits is erased by older releases too. */
const CACHE = /^(?:(?:rounds-|matches-)?digests|dealt-words)-\d+.*\.json/;

/** Without a cache the results are the same, only slower. */
export function ifPossible(action: () => void): void {
  try {
    action();
  } catch {
    // The folder may be full or read-only.
  }
}

export function writeCache(file: string, text: string): void {
  ifPossible(() => {
    makeFolder(dirname(file));
    replaceFile(file, text);
  });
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
