import type { MatchView, Standing } from "./view.ts";

export interface PlayerReport extends Standing {
  /** The points for each of the report's words, or null where the player did not have it. */
  readonly points: readonly (number | null)[];
}

interface WordReport {
  readonly text: string;
  readonly played: number;
  readonly won: number;
  readonly misses: number;
}

export interface Report {
  readonly title: string | null;
  readonly finished: boolean;
  /** The best first. */
  readonly players: readonly PlayerReport[];
  /** The hardest first. */
  readonly words: readonly WordReport[];
}

function wordReports(matches: readonly MatchView[]): WordReport[] {
  const words = new Map<string, WordReport>();
  for (const { word: text, won, misses } of matches.flatMap(({ results }) => results)) {
    const known = words.get(text) ?? { played: 0, won: 0, misses: 0 };
    words.set(text, {
      text,
      played: known.played + 1,
      won: known.won + Number(won),
      misses: known.misses + misses,
    });
  }
  return [...words.values()].sort(
    (one, other) =>
      one.won / one.played - other.won / other.played ||
      other.misses / other.played - one.misses / one.played,
  );
}

/** Over one match, or over a whole class's matches on one list. */
export function reportOf(matches: readonly MatchView[]): Report {
  const words = wordReports(matches);
  const players = matches.flatMap(({ players, results }) =>
    players.map((standing): PlayerReport => {
      const points = new Map<string, number>();
      for (const { word, player, scorer, points: worth } of results) {
        if (player !== standing.seat && scorer !== standing.seat) continue;
        points.set(word, (points.get(word) ?? 0) + (scorer === standing.seat ? worth : 0));
      }
      return { ...standing, points: words.map(({ text }) => points.get(text) ?? null) };
    }),
  );
  players.sort(
    (one, other) => other.score - one.score || other.won - one.won || one.misses - other.misses,
  );
  const finished = matches.every((match) => match.finished);
  return { title: matches[0]?.title ?? null, finished, players, words };
}
