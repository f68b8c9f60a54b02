import { dailyOf } from "./ids.ts";
import { isOwn, ownFinished, type Summary } from "./summary.ts";

export const DAY_MS = 86_400_000;

export interface GroupResult {
  /** Null for the rounds that have neither a list nor a category. */
  readonly name: string | null;
  readonly played: number;
  readonly won: number;
}

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Statistics extends Streaks {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
  readonly helpedWins: number;
  /** How many wins had no miss, one miss, and so on. */
  readonly missesPerWin: readonly number[];
  /** By list or category, most played first. */
  readonly groups: readonly GroupResult[];
  /** Of the English puzzle. */
  readonly daily: Streaks;
  /** The same for each edition that was played, by its language. */
  readonly editions: Readonly<Record<string, Streaks>>;
}

/** `today` is the player's local date, as YYYY-MM-DD. */
export function statisticsOf(rounds: readonly Summary[], today: string): Statistics {
  const finished = ownFinished(rounds, today);
  const wins = finished.filter((round) => round.outcome === "won");
  const puzzles = finished.filter((round) => round.mode === "daily");
  const editions = new Set(puzzles.flatMap(({ id }) => dailyOf(id)?.edition ?? []));
  const counts: number[] = [];
  for (const { misses } of wins) counts[misses] = (counts[misses] ?? 0) + 1;
  return {
    played: finished.length,
    won: wins.length,
    lost: finished.length - wins.length,
    unfinished: rounds.filter((round) => round.outcome === "unfinished" && isOwn(round)).length,
    ...winStreaks(finished),
    helpedWins: wins.filter((round) => round.helped).length,
    missesPerWin: Array.from(counts, (count) => count ?? 0),
    groups: groupResults(finished),
    daily: dailyStreaks(puzzles, today, "en"),
    editions: Object.fromEntries(
      [...editions].map((edition) => [edition, dailyStreaks(puzzles, today, edition)]),
    ),
  };
}

function winStreaks(finished: readonly Summary[]): Streaks {
  let streak = 0;
  let bestStreak = 0;
  for (const { outcome } of finished) {
    streak = outcome === "won" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function groupResults(finished: readonly Summary[]): GroupResult[] {
  const groups = new Map<string | null, { name: string | null; played: number; won: number }>();
  for (const round of finished) {
    const name = round.group;
    const group = groups.get(name) ?? { name, played: 0, won: 0 };
    group.played += 1;
    group.won += Number(round.outcome === "won");
    groups.set(name, group);
  }
  return [...groups.values()].sort((one, other) => other.played - one.played);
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
