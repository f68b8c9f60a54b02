import type { Summary } from "./summary.ts";

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

interface GroupResult {
  /** Null for the rounds that have neither a list nor a category. */
  readonly name: string | null;
  readonly played: number;
  readonly won: number;
}

/** Counts of finished rounds. */
export interface Tally extends Streaks {
  readonly played: number;
  readonly won: number;
  readonly helpedWins: number;
  /** How many wins had no miss, one miss, and so on. */
  readonly missesPerWin: readonly number[];
  /** By list or category. */
  readonly groups: readonly GroupResult[];
}

/** `finished` is in the order that the rounds ended. */
export function tallyOf(finished: readonly Summary[]): Tally {
  const wins = finished.filter((round) => round.outcome === "won");
  const counts: number[] = [];
  for (const { misses } of wins) counts[misses] = (counts[misses] ?? 0) + 1;
  return {
    played: finished.length,
    won: wins.length,
    ...winStreaks(finished),
    helpedWins: wins.filter((round) => round.helped).length,
    missesPerWin: Array.from(counts, (count) => count ?? 0),
    groups: groupResults(finished),
  };
}

function winStreaks(finished: readonly Summary[]): Streaks {
  let [streak, bestStreak] = [0, 0];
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
  return [...groups.values()];
}
