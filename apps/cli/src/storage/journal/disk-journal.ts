import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import {
  DIGEST_VERSION,
  type Digest,
  dealtWordOf,
  digestOf,
  type Journal,
  type JournalRecord,
  kindOf,
  problemWith,
} from "@hangman/journal";
import { fileStore, recordsIn } from "@hangman/server/file-store";
import { aboutFile, codeOf } from "../files.ts";
import { prepareFolder } from "../own-folders.ts";
import { cached, eraseCaches } from "./cache.ts";
import { LogFolder } from "./log-folder.ts";
import { idOf } from "./log-names.ts";

const TIME_LENGTH = "2026-12-25T14:22:52.378Z".length;

const idAt = (path: string): string => idOf(basename(path)) ?? "";

export function diskJournal(home: string): Journal {
  const [rounds, matches] = [new LogFolder(home, "rounds"), new LogFolder(home, "matches")];
  const folderOf = (id: string): LogFolder => (kindOf(id) === "round" ? rounds : matches);
  const store = fileStore((id) => join(folderOf(id).path, folderOf(id).nameOf(id)));
  const allLogs = (): string[] => rounds.logs().concat(matches.logs());
  const caches = join(home, "cache");

  async function onDisk<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await action();
    } catch (error) {
      throw aboutFile(home, error);
    }
  }

  function digests(): Promise<Digest[]> {
    const cache = join(caches, `digests-${DIGEST_VERSION}.json`);
    return cached<Digest>(cache, allLogs(), {
      stampOf(name) {
        const { size, ctimeMs } = statSync(`${home}/${name}`);
        return size + ctimeMs;
      },
      derive(name) {
        const stored = recordsIn(join(home, name));
        // An empty file is a round whose first record is still being written, or never was.
        const isEmpty = stored.length === 0 && readFileSync(join(home, name), "utf8").trim() === "";
        return isEmpty ? null : digestOf(idAt(name), stored);
      },
      unreadable(name, error) {
        const cause = `${codeOf(error)}`;
        return cause === "ENOENT" ? null : problemWith(idAt(name), "log-unreadable", { cause });
      },
    });
  }

  /** Apart from the digests, so that a new round waits for no replay. Each word follows its time. */
  async function dealtWords(): Promise<string[]> {
    const words = await cached<string>(join(caches, "dealt-words-3.json"), rounds.logs(), {
      // A log only grows, so its first record needs no second look.
      stampOf: () => 0,
      derive(name) {
        const stored = recordsIn(join(home, name));
        const word = dealtWordOf(stored);
        return word && (stored[0] as JournalRecord).at + word;
      },
      unreadable: () => null,
    });
    return words.sort().map((dealt) => dealt.slice(TIME_LENGTH));
  }

  return {
    read: (id, from) => onDisk(() => store.read(id, from)),
    append: (id, records, terms) =>
      onDisk(() => {
        if (records[0]?.seq === 0) prepareFolder(home, folderOf(id).path);
        return store.append(id, records, terms);
      }),
    setAside: (id) => onDisk(() => folderOf(id).setAside(id)),
    ids: (newest) => onDisk(() => (newest ? rounds.newestIds(newest) : allLogs().map(idAt))),
    digests: () => onDisk(digests),
    dealtWords: () => onDisk(dealtWords),
    erase: () =>
      onDisk(() => {
        rounds.erase();
        matches.erase();
        eraseCaches(caches);
      }),
  };
}
