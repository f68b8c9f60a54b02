import type { Statistics, Summary } from "@hangman/journal";
import { localDateTime, percent } from "@hangman/session";
import { table, truncate } from "./layout.ts";

const MAX_GROUPS = 12;

function bar(fraction: number, width: number): string {
  const filled = Math.ceil(fraction * width);
  return "█".repeat(filled) + "·".repeat(width - filled);
}

export function statisticsLines(stats: Statistics, width: number): string[] {
  const { played, won, daily, missesPerWin, groups } = stats;
  const barWidth = Math.min(30, Math.floor(width / 3));
  const totals = table([
    ["Played", `${played}`],
    ["Won", played > 0 ? `${won} (${percent(won / played)})` : "0"],
    ["Lost", `${stats.lost}`],
    ["Unfinished", `${stats.unfinished}`],
    ["Helped wins", `${stats.helpedWins}`],
    ["Streak", `${stats.streak} (best ${stats.bestStreak})`],
    ["Daily streak", `${daily.streak} (best ${daily.bestStreak})`],
  ]);
  const most = Math.max(...missesPerWin);
  const misses = table(
    missesPerWin.map((wins, count) => [`${count}`, bar(wins / most, barWidth), `${wins}`]),
  );
  const results = table(
    groups
      .slice(0, MAX_GROUPS)
      .map((group) => [
        truncate(group.name, barWidth),
        bar(group.won / group.played, barWidth),
        `${group.won}/${group.played}`,
      ]),
  );
  const more = groups.length > MAX_GROUPS ? [`and ${groups.length - MAX_GROUPS} more`] : [];
  return [
    ...totals,
    ...(won > 0 ? ["", "Misses per win", ...misses] : []),
    ...(played > 0 ? ["", "Won, by category or list", ...results, ...more] : []),
  ];
}

/** An unfinished round shows only its board. */
export function historyRow(round: Summary): string[] {
  return [
    localDateTime(new Date(round.startedAt)),
    round.outcome,
    `${round.misses}/${round.maxMisses}`,
    round.word ?? round.pattern,
  ];
}
