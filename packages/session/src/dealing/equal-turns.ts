import { InputError, type MatchStarted } from "@hangman/engine";

type Match = Omit<MatchStarted, "type">;

/**
 * Gives everybody as many turns: a deck leaves out the words that would not go round, and a duel gets
 * one more. Missed words are dealt as they fell. Throws an InputError if somebody would have no turn.
 */
export function withEqualTurns(match: Match): Match {
  const { players, deck, duel, turns, survival } = match;
  if (players.length < 2 || turns) return match;
  if (duel) {
    return { ...match, duel: { ...duel, rounds: duel.rounds && duel.rounds + (duel.rounds % 2) } };
  }
  const count = deck.length - (deck.length % players.length);
  if (count === 0) throw new InputError("too-few-words", { players: players.length });
  return { ...match, deck: deck.slice(0, count), knockout: survival };
}
