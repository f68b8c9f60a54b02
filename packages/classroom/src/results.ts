import type { Result as Replayed } from "@hangman/challenge";
import { fingerprint, type MatchView, matchViewOf, wholeText } from "@hangman/engine";
import type { Mark, Result } from "./events.ts";

type Played = Pick<MatchView, "players" | "results" | "total" | "kind">;

/** What a match's players share of their results. Each `id` gets its seat added. */
type Shared = Omit<Result, "name" | "seat" | "total" | "marks">;

/** A result for each player of a match. */
function resultsOfMatch({ players, results, total, kind }: Played, shared: Shared): Result[] {
  // A survival run is done when it is lost.
  const isWhole = total === null || (kind === "survival" && results.at(-1)?.won === false);
  return players.map(({ name, seat }) => {
    const marks = results
      .filter(({ player }) => player === seat)
      .map(
        ({ word, won, misses, points, helped, mistakes }): Mark => ({
          ...{ word, won, misses, points },
          ...(helped && { helped }),
          ...(mistakes.length > 0 && { mistakes }),
        }),
      );
    const own = isWhole ? marks.length : Math.ceil((total - seat) / players.length);
    return {
      ...shared,
      id: `${shared.id}-${seat}`,
      name,
      ...(seat > 0 && { seat }),
      total: own,
      marks,
    };
  });
}

/** A result that names no assignment goes by its list's title, or else by its words. */
export function resultsOfCode({ attempt, match, at, renamed }: Replayed): Result[] {
  const { deck, title, assignment: named } = match.context.rules;
  const words = deck.map(wholeText);
  const assignment =
    named ?? `${title ? "t" : "w"}${fingerprint(title ?? words.toSorted().join())}`;
  const lang = deck[0]?.rules.alphabet.lang ?? "en";
  // An attempt's own id is short, and the same in two matches with one seed.
  const id = fingerprint(JSON.stringify([attempt, assignment, words]));
  return resultsOfMatch(matchViewOf(match), { id, assignment, title, lang, at, renamed });
}
