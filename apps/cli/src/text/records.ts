import type { MatchSummary, Statistics, Summary } from "@hangman/journal";
import { hostedTitle, matchTitle, percent, runText, say, survivedText } from "@hangman/messages";
import { localDateTime } from "@hangman/session";
import { table, truncate, wrap } from "./layout.ts";

const MAX_GROUPS = 12;

function bar(fraction: number, width: number): string {
  const filled = Math.ceil(fraction * width);
  return "█".repeat(filled) + "·".repeat(width - filled);
}

function survivalLines(bests: readonly MatchSummary[], width: number): string[] {
  const runs = bests.map((run) => `${survivedText(run, false)} · ${runText(run, run.lang)}`);
  return runs.length > 0
    ? ["", say("survival-bests"), ...runs.flatMap((it) => wrap(it, width))]
    : [];
}

/** `bests` are the best survival runs. */
export function statisticsLines(
  stats: Statistics,
  bests: readonly MatchSummary[],
  width: number,
): string[] {
  const { played, won, daily, editions, missesPerWin, groups } = stats;
  const barWidth = Math.min(30, Math.floor(width / 3));
  const totals = table([
    [say("stats-played"), `${played}`],
    [say("stats-won"), played > 0 ? `${won} (${percent(won / played)})` : "0"],
    [say("stats-lost"), `${stats.lost}`],
    [say("stats-unfinished"), `${stats.unfinished}`],
    [say("stats-helped-wins"), `${stats.helpedWins}`],
    [
      say("stats-streak"),
      say("stats-streak-and-best", { streak: stats.streak, best: stats.bestStreak }),
    ],
    ...Object.entries({ ...editions, en: daily }).map(([edition, { streak, bestStreak: best }]) => [
      edition === "en" ? say("stats-daily-streak") : say("stats-edition-streak", { edition }),
      say("stats-streak-and-best", { streak, best }),
    ]),
  ]);
  const most = Math.max(...missesPerWin);
  const misses = table(
    missesPerWin.map((wins, count) => [`${count}`, bar(wins / most, barWidth), `${wins}`]),
  );
  const results = table(
    groups
      .slice(0, MAX_GROUPS)
      .map((group) => [
        truncate(group.name ?? say("no-group"), barWidth),
        bar(group.won / group.played, barWidth),
        `${group.won}/${group.played}`,
      ]),
  );
  const more =
    groups.length > MAX_GROUPS
      ? [say("stats-more-groups", { count: groups.length - MAX_GROUPS })]
      : [];
  return [
    ...totals,
    ...wrap(say("stats-left-out"), width),
    ...survivalLines(bests, width),
    ...(won > 0 ? ["", say("stats-misses-per-win"), ...misses] : []),
    ...(played > 0 ? ["", say("stats-by-group"), ...results, ...more] : []),
  ];
}

/** An unfinished round shows only its board. */
export function historyRow(round: Summary): string[] {
  return [
    say("date-and-time", { date: localDateTime(new Date(round.startedAt)) }),
    say("stats-outcome", { outcome: round.outcome }),
    `${round.misses}/${round.maxMisses}`,
    round.word ?? round.pattern,
  ];
}

/** In the columns of `historyRow`. */
export function matchRow(match: MatchSummary, bests: readonly MatchSummary[]): string[] {
  if (match.room) {
    const date = localDateTime(new Date(match.startedAt));
    return [say("date-and-time", { date }), say("match-finished"), "", hostedTitle(match)];
  }
  const won = match.rounds.filter(({ outcome }) => outcome === "won").length;
  return [
    say("date-and-time", { date: localDateTime(new Date(match.startedAt)) }),
    say(match.finished ? "match-finished" : "stats-outcome", { outcome: "unfinished" }),
    `${won}/${match.kind === "words" ? match.total : match.position}`,
    [matchTitle(match), ...(bests.includes(match) ? [survivedText(match, true)] : [])].join(" · "),
  ];
}
