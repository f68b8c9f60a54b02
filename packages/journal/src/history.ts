import { locate } from "./ids.ts";
import type { Journal } from "./journal.ts";
import { isProblem, type Problem } from "./log.ts";
import { compare, sortKeyAsOf } from "./order.ts";
import {
  digestOf,
  type GuessingSummary,
  isRoundSummary,
  type MatchSummary,
  type Summary,
} from "./summary.ts";

/** Each list is newest first. */
export interface History {
  /** Single rounds, and those of matches. */
  readonly rounds: readonly Summary[];
  readonly matches: readonly MatchSummary[];
  readonly guessings: readonly GuessingSummary[];
  readonly problems: readonly Problem[];
}

export const NO_HISTORY: History = { rounds: [], matches: [], guessings: [], problems: [] };

export async function readHistory(journal: Journal): Promise<History> {
  const digests = await journal.digests();
  const rounds: Summary[] = [];
  const matches: MatchSummary[] = [];
  const guessings: GuessingSummary[] = [];
  const problems: Problem[] = [];
  for (const digest of digests) {
    if (isRoundSummary(digest)) rounds.push(digest);
    else if (isProblem(digest)) problems.push(digest);
    else if (digest.kind === "guessing") guessings.push(digest);
    // A duel that was ended before its first word is not worth a line.
    else if (digest.kind !== "duel" || digest.position > 0 || !digest.finished)
      matches.push(digest);
  }
  for (const match of matches) rounds.push(...match.rounds);
  for (const list of [rounds, matches, guessings]) {
    list.sort((one, other) => compare(other.startedAt, one.startedAt) || compare(other.id, one.id));
  }
  return { rounds, matches, guessings, problems };
}

/** The newest few single rounds, in any order. It replays only those, however long the journal is. */
export async function lastRounds(journal: Journal, count: number): Promise<Summary[]> {
  // Only their ids start with the time.
  const ids = (await journal.ids(count)).filter((id) => /^\d/.test(id)).sort();
  const digests = ids.slice(-count).map(async (id) => digestOf(id, await journal.read(id)));
  return (await Promise.all(digests)).filter(isRoundSummary);
}

/** A puzzle that has its own way back, and was only looked at. */
function isGlance({ mode, guesses, misses, helped }: Summary): boolean {
  return (mode === "daily" || mode === "challenge") && guesses === "" && misses === 0 && !helped;
}

/** The id of the unfinished round, match or guessing game that was played last. */
export function lastUnfinished(
  { rounds, matches, guessings }: History,
  today?: string,
): string | null {
  const sortKey = sortKeyAsOf(today);
  const open = rounds.filter(({ outcome }) => outcome === "unfinished");
  const glanced = new Set(open.filter(isGlance).map(({ id }) => locate(id).logId));
  const [last] = [
    ...open.filter(({ id }) => locate(id).position === null),
    ...[...matches, ...guessings].filter(({ finished }) => !finished),
  ].sort(
    (one, other) =>
      Number(glanced.has(one.id)) - Number(glanced.has(other.id)) ||
      compare(sortKey(other.lastAt), sortKey(one.lastAt)),
  );
  return last?.id ?? null;
}

/** The id of the finished round that was started last. */
export function lastFinished({ rounds }: History, today: string): string | null {
  const sortKey = sortKeyAsOf(today);
  const finished = rounds.filter(({ outcome }) => outcome !== "unfinished");
  const last = finished.find(({ startedAt }) => sortKey(startedAt) === startedAt) ?? finished[0];
  return last?.id ?? null;
}
