import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIGEST_VERSION, type Digest, type Journal, kindOf } from "@hangman/journal";
import { aboutFile } from "../files.ts";
import { eraseCaches } from "./cache-files.ts";
import { type DealingLimits, DealtWords } from "./dealt-words.ts";
import { digestsIn } from "./digests.ts";
import { folderStamp } from "./folder-cache.ts";
import { LogFolder } from "./log-folder.ts";
import { idOf } from "./log-names.ts";
import { RoundDigests } from "./round-digests.ts";

const LIMITS: DealingLimits = { recentRounds: 1_000, dealtWords: 10_000 };

/** Single rounds are kept apart from other logs, where a release that knows only rounds finds them. */
export function diskJournal(home: string, limits = LIMITS): Journal {
  const [rounds, matches] = [new LogFolder(home, "rounds"), new LogFolder(home, "matches")];
  const folderOf = (id: string): LogFolder => (kindOf(id) === "round" ? rounds : matches);
  const cacheFolder = join(home, "cache");
  const dealtWords = new DealtWords(rounds, cacheFolder, limits);
  const roundDigests = new RoundDigests(rounds, cacheFolder, limits.recentRounds);

  function matchDigests(): Digest[] {
    const file = join(cacheFolder, `matches-digests-${DIGEST_VERSION}.json`);
    return digestsIn(matches, matches.list(), file).digests;
  }

  return {
    ids: async () =>
      [rounds, matches]
        .flatMap((folder) => folder.chosenAmong(folder.list()))
        .flatMap((name) => idOf(name) ?? []),
    announce: (id) => void folderOf(id).newIds.add(id),
    read: async (id) => folderOf(id).read(folderOf(id).nameOf(id)),
    async append(id, records) {
      const folder = folderOf(id);
      const name = folder.nameOf(id);
      if (folder !== rounds || existsSync(rounds.pathOf(name))) return folder.append(name, records);
      const before = folderStamp(rounds.path);
      rounds.append(name, records);
      const addition = { before, name, after: folderStamp(rounds.path) };
      dealtWords.latest.note(addition);
      roundDigests.totals.note(addition);
    },
    digests: async () => roundDigests.all().concat(matchDigests()),
    figures: async (today) => roundDigests.figures(matchDigests(), today),
    dealtWords: async () => dealtWords.read(),
    async erase() {
      rounds.erase();
      matches.erase();
      try {
        eraseCaches(cacheFolder);
      } catch (error) {
        throw aboutFile(home, error);
      }
    },
  };
}
