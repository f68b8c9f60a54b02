import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  DIGEST_VERSION,
  dealtWordOf,
  digestOf,
  isLogId,
  type Journal,
  type JournalRecord,
  problemWith,
} from "@hangman/journal";
import { cached } from "./cache.ts";
import { type DigestRow, fromRow, toRow } from "./digest-row.ts";
import { aboutFile, codeOf, makeFolder } from "./files.ts";

const EXTENSION = ".jsonl";
/** The caches of every release, because each holds words. */
const CACHE = /^(?:(?:rounds-|matches-)?digests|dealt-words)-\d+\.json$/;
const TIME_LENGTH = new Date(0).toISOString().length;

function idOf(fileName: string): string | null {
  const id = fileName.slice(0, -EXTENSION.length);
  return fileName.endsWith(EXTENSION) && isLogId(id) ? id : null;
}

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
  const fileOf = (id: string): string => `${folder}/${id}${EXTENSION}`;

  function onDisk<Result>(action: () => Result, ifMissing?: Result): Result {
    try {
      return action();
    } catch (error) {
      if (ifMissing !== undefined && codeOf(error) === "ENOENT") return ifMissing;
      throw aboutFile(home, error);
    }
  }

  const names = (): string[] => onDisk(() => readdirSync(folder), []).sort();
  const ids = (): string[] => names().flatMap((name) => idOf(name) ?? []);
  const textOf = (id: string): string => onDisk(() => readFileSync(fileOf(id), "utf8"), "");

  function stampOf(name: string): number {
    try {
      const { size, ctimeMs } = statSync(`${folder}/${name}`);
      return size + ctimeMs;
    } catch {
      return Number.NaN;
    }
  }

  function digestRow(name: string): DigestRow | null {
    const id = idOf(name);
    if (id === null) return null;
    try {
      const text = readFileSync(fileOf(id), "utf8");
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
      const stored = id === null ? [] : wholeRecords(textOf(id));
      const word = dealtWordOf(stored);
      return word && (stored[0] as JournalRecord).at + word;
    } catch {
      return null;
    }
  }

  return {
    ids: async () => ids(),
    read: async (id) => wholeRecords(textOf(id)),
    async append(id, records) {
      // The line end in front cuts this write off from a torn one before it.
      const text = `\n${records.map((record) => JSON.stringify(record)).join("\n")}\n`;
      onDisk(() => {
        makeFolder(folder);
        appendFileSync(fileOf(id), text);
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
        for (const id of ids()) rmSync(fileOf(id), { force: true, recursive: true });
        const caches = onDisk(() => readdirSync(cacheFolder), []).filter((file) =>
          CACHE.test(file),
        );
        for (const file of caches) rmSync(join(cacheFolder, file), { force: true });
      });
    },
  };
}
