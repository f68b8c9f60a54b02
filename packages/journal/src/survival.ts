import type { MatchSummary } from "./summary.ts";

type Run = Pick<MatchSummary, "id" | "title" | "lang" | "players" | "terms">;

/** Runs are compared only if they have the same player, words and rules. */
const keyOf = ({ players, title, lang, terms }: Run): string =>
  JSON.stringify([players[0]?.name.toLowerCase(), title, lang, terms]);

export const wordsSurvived = ({ players }: Pick<Run, "players">): number => players[0]?.won ?? 0;

/** The best of each kind of lone survival run, the longest first. Of equals, the earliest stands. */
export function survivalBests(newestFirst: readonly MatchSummary[]): MatchSummary[] {
  const bests = new Map<string, MatchSummary>();
  for (const run of newestFirst.filter(({ terms }) => terms)) {
    const best = bests.get(keyOf(run));
    if (wordsSurvived(run) >= (best ? wordsSurvived(best) : 1)) bests.set(keyOf(run), run);
  }
  return [...bests.values()].sort((one, other) => wordsSurvived(other) - wordsSurvived(one));
}

/** The most words won in any other run of the same kind. */
export function survivalBest(matches: readonly MatchSummary[], run: Run): number {
  const others = matches.filter((other) => other.id !== run.id && keyOf(other) === keyOf(run));
  return Math.max(0, ...others.map(wordsSurvived));
}
