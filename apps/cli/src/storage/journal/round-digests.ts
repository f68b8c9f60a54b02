import { join } from "node:path";
import {
  DIGEST_VERSION,
  type Digest,
  type Figures,
  historyOf,
  type Subtotal,
  type Summary,
  statisticsAfter,
  statisticsOf,
  subtotalOf,
} from "@hangman/journal";
import { digestsIn } from "./digests.ts";
import { FolderCache, folderStamp } from "./folder-cache.ts";
import type { LogFolder } from "./log-folder.ts";
import { copiesAmong, EXTENSION } from "./log-names.ts";

interface Totals {
  readonly subtotal: Subtotal;
  /** How many files the folder had. */
  readonly files: number;
  /** Those that the subtotal does not stand for, which are looked at each time. */
  readonly open: readonly string[];
}

/** Not a match's word, nor a round with a copy that may yet be played further and take its place. */
function settledAmong(digests: readonly Digest[], listing: readonly string[]) {
  const [inFolder, copies] = [new Set(digests), copiesAmong(listing)];
  return (round: Summary): boolean => inFolder.has(round) && !copies.has(round.id);
}

/** The digest of every round, and the statistics, for which the old rounds' totals will do. */
export class RoundDigests {
  readonly totals: FolderCache<Totals>;
  private readonly fileOfAll: string;
  private readonly fileOfOpen: string;
  private readonly rounds: LogFolder;
  private readonly recentRounds: number;

  constructor(rounds: LogFolder, cacheFolder: string, recentRounds: number) {
    const stem = join(cacheFolder, `rounds-digests-${DIGEST_VERSION}`);
    this.totals = new FolderCache(`${stem}-totals.jsonl`);
    this.fileOfAll = `${stem}.json`;
    this.fileOfOpen = `${stem}-open.json`;
    this.rounds = rounds;
    this.recentRounds = recentRounds;
  }

  all(): Digest[] {
    const known = this.totals.recall(folderStamp(this.rounds.path));
    const { digests, changed } = digestsIn(this.rounds, this.rounds.list(), this.fileOfAll);
    // Only a look at every file shows an old round that was written over in place.
    const open = new Set(known?.value.open.concat(known.added));
    if (known && changed.some((name) => !open.has(name))) this.totals.forget();
    return digests;
  }

  /** `others` are the digests of the matches, whose words count too. */
  figures(others: readonly Digest[], today: string): Figures {
    const stamp = folderStamp(this.rounds.path);
    return this.fromTotals(stamp, others, today) ?? this.fromEveryFile(stamp, others, today);
  }

  private fromTotals(
    stamp: string | null,
    others: readonly Digest[],
    today: string,
  ): Figures | null {
    const known = this.totals.recall(stamp);
    if (!known || known.added.length > this.recentRounds) return null;
    const { value, added } = known;
    // A file that another program made in the same instant as one of ours leaves no other trace.
    if (this.rounds.count() !== value.files + added.length) return null;
    const { digests } = digestsIn(this.rounds, value.open.concat(added), this.fileOfOpen);
    const { rounds, problems } = historyOf(digests.concat(others));
    const statistics = statisticsAfter(value.subtotal, rounds, today);
    return statistics && { statistics, problems };
  }

  private fromEveryFile(stamp: string | null, others: readonly Digest[], today: string): Figures {
    const listing = this.rounds.list();
    const isLarge = listing.length > this.recentRounds;
    // `all` would take an old round that this cache lacks for one that was written over.
    const { digests } = digestsIn(this.rounds, listing, this.fileOfAll, isLarge ? 1 : undefined);
    const { rounds, problems } = historyOf(digests.concat(others));
    if (isLarge) {
      const isSettled = settledAmong(digests, listing);
      const { subtotal, closed } = subtotalOf(rounds, today, this.recentRounds, isSettled);
      const closedFiles = new Set(closed.map(({ id }) => id + EXTENSION));
      const open = listing.filter((name) => !closedFiles.has(name));
      this.totals.keep(stamp, { subtotal, files: listing.length, open });
    } else this.totals.forget();
    return { statistics: statisticsOf(rounds, today), problems };
  }
}
