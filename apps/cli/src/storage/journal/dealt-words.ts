import { join } from "node:path";
import { dealtWordOf, type JournalRecord } from "@hangman/journal";
import { FolderCache, folderStamp } from "./folder-cache.ts";
import type { LogFolder } from "./log-folder.ts";
import { idOf } from "./log-names.ts";
import { cached, STALE_ROUNDS_TO_REWRITE } from "./per-file-cache.ts";

const TIME_LENGTH = "2026-12-25T14:22:52.378Z".length;

export interface DealingLimits {
  /** A folder of no more rounds than this is quickly listed. */
  readonly recentRounds: number;
  /** How many rounds back a word counts as dealt. */
  readonly dealtWords: number;
}

/** The words of the latest rounds. Each is kept behind its round's time, so that they sort by it. */
export class DealtWords {
  readonly latest: FolderCache<string[]>;
  private readonly fileOfAll: string;
  private readonly rounds: LogFolder;
  private readonly limits: DealingLimits;

  constructor(rounds: LogFolder, cacheFolder: string, limits: DealingLimits) {
    this.latest = new FolderCache(join(cacheFolder, "dealt-words-2-latest.jsonl"));
    this.fileOfAll = join(cacheFolder, "dealt-words-2.json");
    this.rounds = rounds;
    this.limits = limits;
  }

  /** Oldest first. */
  read(): string[] {
    const stamp = folderStamp(this.rounds.path);
    const known = this.latest.recall(stamp);
    const all = known
      ? known.value.concat(known.added.flatMap((name) => this.timeAndWord(name) ?? []))
      : this.ofEveryFile();
    const latest = all.sort().slice(-this.limits.dealtWords);
    if (all.length <= this.limits.recentRounds) this.latest.forget();
    else if (!known || known.added.length >= STALE_ROUNDS_TO_REWRITE) {
      this.latest.keep(stamp, latest);
    }
    return latest.map((text) => text.slice(TIME_LENGTH));
  }

  private ofEveryFile(): string[] {
    return cached(this.rounds.chosenAmong(this.rounds.list()), {
      file: this.fileOfAll,
      // A round's first record never changes, so no file needs a second look.
      stampOf: () => 0,
      derive: (name) => this.timeAndWord(name),
    });
  }

  private timeAndWord(name: string): string | null {
    try {
      const stored = idOf(name) === null ? [] : this.rounds.read(name);
      const word = dealtWordOf(stored);
      return word && (stored[0] as JournalRecord).at + word;
    } catch {
      return null;
    }
  }
}
