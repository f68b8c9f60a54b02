import type { MatchStarted } from "./events.ts";

interface Turn {
  readonly player: number;
  readonly won: boolean;
}

interface Played<Result extends Turn = Turn> {
  readonly rules: MatchStarted;
  readonly results: readonly Result[];
}

/** The seats that a loss has not put out. */
function seatsIn({ rules, results }: Played): number[] {
  const isOut = (seat: number): boolean =>
    rules.knockout === true && results.some(({ player, won }) => player === seat && !won);
  return [...rules.players.keys()].filter((seat) => !isOut(seat));
}

/** Who guesses the word in play or, between words, the next. Null once a knockout is decided. */
export function guesserOf(played: Played): number | null {
  const { players, deck, duel, turns, knockout } = played.rules;
  const position = played.results.length;
  // In a duel the first player begins by setting a word.
  if (!knockout) return turns?.[position] ?? (position + (duel ? 1 : 0)) % players.length;
  const seats = seatsIn(played);
  const last = played.results.at(-1)?.player ?? players.length;
  const hasWordsForAll = deck.length - position >= seats.length;
  return seats.find((seat) => seat > last) ?? (hasWordsForAll ? seats[0] : null) ?? null;
}

/** The results that decide the match: as many of each player's as all who are still in have had. */
export function countedResults<Result extends Turn>(played: Played<Result>): Result[] {
  const own = (seat: number): Result[] => played.results.filter((it) => it.player === seat);
  const turns = Math.min(...seatsIn(played).map((seat) => own(seat).length));
  return [...played.rules.players.keys()].flatMap((seat) => own(seat).slice(0, turns));
}
