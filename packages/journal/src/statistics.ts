import { readHistory } from "./history.ts";
import { dailyOf } from "./ids.ts";
import type { Journal } from "./journal.ts";
import type { Problem } from "./log.ts";
import { DAY_MS } from "./order.ts";
import { isOwn, ownFinished } from "./own-rounds.ts";
import type { MatchSummary, Summary } from "./summary.ts";
import { type Streaks, type Tally, tallyOf } from "./tally.ts";

/** Its groups are most played first. */
export interface Statistics extends Tally {
  readonly lost: number;
  readonly unfinished: number;
  /** Of the English puzzle. */
  readonly daily: Streaks;
  /** The same for each edition that was played, by its language. */
  readonly editions: Readonly<Record<string, Streaks>>;
}

/** A journal's statistics, and the logs that they had to leave out. */
interface Figures {
  readonly statistics: Statistics;
  readonly matches: readonly MatchSummary[];
  readonly problems: readonly Problem[];
}

/** `today` is the player's local date, as YYYY-MM-DD. */
export async function readFigures(journal: Journal, today: string): Promise<Figures> {
  const { rounds, matches, problems } = await readHistory(journal);
  return { statistics: statisticsOf(rounds, today), matches, problems };
}

export function statisticsOf(rounds: readonly Summary[], today: string): Statistics {
  const finished = ownFinished(rounds, today);
  const { played, won, groups, ...counts } = tallyOf(finished);
  const puzzles = finished.filter((round) => round.mode === "daily" && !isEarlyPuzzle(round));
  const editions = new Set(puzzles.flatMap(({ id }) => dailyOf(id)?.edition ?? []));
  return {
    played,
    won,
    lost: played - won,
    unfinished: rounds.filter((round) => round.outcome === "unfinished" && isOwn(round)).length,
    ...counts,
    groups: groups.toSorted((one, other) => other.played - one.played),
    daily: dailyStreaks(puzzles, today, "en"),
    editions: Object.fromEntries(
      [...editions].map((edition) => [edition, dailyStreaks(puzzles, today, edition)]),
    ),
  };
}

/** It ended before its date began, by the clock that it was played under, so travel changes nothing. */
export function isEarlyPuzzle({ id, lastAt, utcOffset }: Summary): boolean {
  const date = dailyOf(id)?.date;
  if (!date) return false;
  const start =
    utcOffset === undefined ? Date.parse(`${date}T00:00`) : Date.parse(date) - utcOffset * 60_000;
  return Date.parse(lastAt) < start;
}

/** Dates in a row whose puzzles were won. Today's puzzle breaks the streak only once it is lost. */
function dailyStreaks(finished: readonly Summary[], today: string, edition: string): Streaks {
  const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
  const runs = new Map<number, number>();
  const puzzles = finished
    .filter(({ id }) => dailyOf(id)?.edition === edition)
    .map(({ id, outcome }) => ({ day: dayOf(dailyOf(id)?.date ?? ""), outcome }))
    .filter(({ day }) => day <= dayOf(today))
    .sort((one, other) => one.day - other.day);
  for (const { day, outcome } of puzzles) {
    runs.set(day, outcome === "won" ? (runs.get(day - 1) ?? 0) + 1 : 0);
  }
  return {
    streak: runs.get(dayOf(today)) ?? runs.get(dayOf(today) - 1) ?? 0,
    bestStreak: [...runs.values()].reduce((best, run) => Math.max(best, run), 0),
  };
}
