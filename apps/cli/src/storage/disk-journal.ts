import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  DIGEST_VERSION,
  dealtWordOf,
  digestOf,
  type Journal,
  type JournalRecord,
  problemWith,
} from "@hangman/journal";
import { cached } from "./cache.ts";
import { type DigestRow, fromRow, toRow } from "./digest-row.ts";
import { aboutFile, codeOf, makeFolder } from "./files.ts";
import { copiesAmong, EXTENSION, idOf, progressOf } from "./log-files.ts";

/** The caches of every release and their copies, because each holds words. */
const CACHE = /^(?:(?:rounds-|matches-)?digests|dealt-words)-\d+.*\.json/;
const TIME_LENGTH = new Date(0).toISOString().length;

/** A line that does not parse is a torn write. */
function wholeRecords(text: string): unknown[] {
  return text.split("\n").flatMap((line) => {
    try {
      return line.trim() === "" ? [] : [JSON.parse(line.trim())];
    } catch {
      return [];
    }
  });
}

/** One JSON Lines file per log. Calls are synchronous inside, so a shown guess is a saved one. */
export function diskJournal(home: string, kept: "rounds" | "matches"): Journal {
  const folder = join(home, kept);
  const cacheFolder = join(home, "cache");
  const pathOf = (name: string): string => `${folder}/${name}`;
  // As of the last listing, because a listing for each log would make an export crawl.
  let copies: Map<string, string[]> | undefined;

  function onDisk<Result>(action: () => Result, ifMissing?: Result): Result {
    try {
      return action();
    } catch (error) {
      if (ifMissing !== undefined && codeOf(error) === "ENOENT") return ifMissing;
      throw aboutFile(home, error);
    }
  }

  const allNames = (): string[] => onDisk(() => readdirSync(folder), []);
  const textOf = (name: string): string => onDisk(() => readFileSync(pathOf(name), "utf8"), "");

  function progressIn(id: string, name: string): number {
    try {
      const stored = wholeRecords(readFileSync(pathOf(name), "utf8"));
      return progressOf(digestOf(id, stored), stored.length);
    } catch (error) {
      return codeOf(error) === "ENOENT" ? -1 : 0;
    }
  }

  /** The file that stands for a log: its own, unless a sync tool's copy has got further. */
  function nameOf(wanted: string): string {
    // The first release took `ID-macbook` for an id, and may have exported it.
    const id = idOf(wanted + EXTENSION) ?? wanted;
    copies ??= copiesAmong(allNames());
    return (copies.get(id)?.sort() ?? []).reduce(
      (best, name) => (progressIn(id, name) > progressIn(id, best) ? name : best),
      id + EXTENSION,
    );
  }

  /** One file for each log, and any strangers, sorted. */
  function names(): string[] {
    const all = allNames();
    copies = copiesAmong(all);
    const copied = [...copies];
    const rivals = new Set(copied.flatMap(([id, names]) => [id + EXTENSION, ...names]));
    const chosen = copied.map(([id]) => nameOf(id));
    return all
      .filter((name) => !rivals.has(name))
      .concat(chosen)
      .sort();
  }

  function stampOf(name: string): number {
    try {
      const { size, ctimeMs } = statSync(pathOf(name));
      return size + ctimeMs;
    } catch {
      return Number.NaN;
    }
  }

  function digestRow(name: string): DigestRow | null {
    const id = idOf(name);
    if (id === null) return null;
    try {
      const text = readFileSync(pathOf(name), "utf8");
      // An empty file is a round whose first record is still being written, or never was.
      return text.trim() === "" ? null : toRow(digestOf(id, wholeRecords(text)));
    } catch (error) {
      const code = codeOf(error);
      return code === "ENOENT" ? null : problemWith(id, "log-unreadable", { cause: `${code}` });
    }
  }

  /** The time comes first, so that these sort by it. */
  function timeAndWord(name: string): string | null {
    const id = idOf(name);
    try {
      const stored = id === null ? [] : wholeRecords(textOf(name));
      const word = dealtWordOf(stored);
      return word && (stored[0] as JournalRecord).at + word;
    } catch {
      return null;
    }
  }

  return {
    ids: async () => names().flatMap((name) => idOf(name) ?? []),
    read: async (id) => wholeRecords(textOf(nameOf(id))),
    async append(id, records) {
      // The line end in front cuts this write off from a torn one before it.
      const text = `\n${records.map((record) => JSON.stringify(record)).join("\n")}\n`;
      onDisk(() => {
        makeFolder(folder);
        appendFileSync(pathOf(nameOf(id)), text);
      });
    },
    async digests() {
      const file = join(cacheFolder, `${kept}-digests-${DIGEST_VERSION}.json`);
      return cached(names(), { file, stampOf, derive: digestRow }).map(fromRow);
    },
    async dealtWords() {
      // A round's first record never changes, so no file needs a second look.
      const file = join(cacheFolder, "dealt-words-2.json");
      const dealt = cached(names(), { file, stampOf: () => 0, derive: timeAndWord });
      return dealt.sort().map((text) => text.slice(TIME_LENGTH));
    },
    async erase() {
      onDisk(() => {
        const logs = allNames().filter((name) => idOf(name) !== null);
        for (const name of logs) rmSync(pathOf(name), { force: true, recursive: true });
        copies = undefined;
        const caches = onDisk(() => readdirSync(cacheFolder), []).filter((file) =>
          CACHE.test(file),
        );
        for (const file of caches) rmSync(join(cacheFolder, file), { force: true });
      });
    },
  };
}
