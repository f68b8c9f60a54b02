import { type CountedMistake, countedMistakes } from "../round/mistakes.ts";
import type { WordResult } from "./progress.ts";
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
  /** How it was misspelt, the commonest first. */
  readonly mistakes: readonly CountedMistake[];
}

export interface Report<Player = Standing> {
  readonly title: string | null;
  readonly finished: boolean;
  /** The best first. */
  readonly players: readonly (Player & PlayerReport)[];
  /** The hardest first. */
  readonly words: readonly WordReport[];
}

type Outcome = Omit<WordResult, "helped" | "timedOut">;

/** What a report needs of a match. */
interface Played<Player = Standing> extends Pick<MatchView, "title" | "finished"> {
  readonly players: readonly Player[];
  readonly results: readonly Outcome[];
  readonly counted?: readonly Standing[];
}

function wordReports(matches: readonly Played[]): WordReport[] {
  const byWord = new Map<string, Outcome[]>();
  for (const result of matches.flatMap(({ results }) => results)) {
    const known = byWord.get(result.word);
    if (known) known.push(result);
    else byWord.set(result.word, [result]);
  }
  const words = [...byWord].map(([text, results]) => ({
    text,
    played: results.length,
    won: results.filter(({ won }) => won).length,
    misses: results.reduce((sum, { misses }) => sum + misses, 0),
    mistakes: countedMistakes(results.flatMap(({ mistakes }) => mistakes)),
  }));
  return words.sort(
    (one, other) =>
      one.won / one.played - other.won / other.played ||
      other.misses / other.played - one.misses / one.played,
  );
}

export const byMerit = (one: Standing, other: Standing): number =>
  other.score - one.score || other.won - one.won || one.misses - other.misses;

/** Over one match, or over a whole class's matches on one list. */
export function reportOf<Player extends Standing>(
  matches: readonly Played<Player>[],
): Report<Player> {
  const words = wordReports(matches);
  const players = matches.flatMap(({ players, results }) =>
    players.map((standing) => {
      const points = new Map<string, number>();
      for (const { word, player, scorer, points: worth } of results) {
        if (player !== standing.seat && scorer !== standing.seat) continue;
        points.set(word, (points.get(word) ?? 0) + (scorer === standing.seat ? worth : 0));
      }
      return { ...standing, points: words.map(({ text }) => points.get(text) ?? null) };
    }),
  );
  // An extra turn must not put anybody above the winner.
  const counted = matches.length === 1 ? matches[0]?.counted : undefined;
  const ranked = (player: Standing): Standing => counted?.[player.seat] ?? player;
  players.sort((one, other) => byMerit(ranked(one), ranked(other)));
  const finished = matches.every((match) => match.finished);
  return { title: matches[0]?.title ?? null, finished, players, words };
}
