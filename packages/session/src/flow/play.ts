import {
  type Game,
  type Guessing,
  InputError,
  isMissed,
  type Match,
  newGame,
  rivalsAmong,
  type Setup,
} from "@hangman/engine";
import {
  extended,
  type GuessingLog,
  type Log,
  type MatchLog,
  type RoundLog,
} from "@hangman/journal";

export interface RoundPlay {
  readonly kind: "round";
  readonly log: RoundLog;
  /** The solver's words for this run, where they are too many to save with the round. */
  readonly rivals?: readonly string[];
}

export interface Try {
  readonly name: string;
  readonly played: number;
  readonly finished: boolean;
}

export interface MatchPlay {
  readonly kind: "match";
  readonly log: MatchLog;
  /** The most words won in an earlier survival run. */
  readonly best?: number;
  /** For the intro of a challenge: the last try of each who has begun it on this device. */
  readonly tries?: readonly Try[];
}

export interface GuessingPlay {
  readonly kind: "guessing";
  readonly log: GuessingLog;
  /** The whole of the player's list, of which only a part is saved. */
  readonly words?: readonly string[];
}

/** A log that is being played, and what it needs that is not saved with it. */
export type Play = RoundPlay | MatchPlay | GuessingPlay;

const NO_GAME = newGame();

/** The word in play or, between a match's words, the last one. */
export function gameOf(play: Play | null): Game {
  if (play?.kind === "round") return play.log.state;
  return matchOf(play)?.context.game ?? NO_GAME;
}

export function matchOf(play: Play | null): Match | null {
  return play?.kind === "match" ? play.log.state : null;
}

export function guessingOf(play: Play | null): Guessing | null {
  return play?.kind === "guessing" ? play.log.state : null;
}

/** The deck's words that were lost or misspelt. An evil host's is the one that it ended on, and now it keeps it. */
export function missedWords({ context: { rules, results } }: Match): Setup[] {
  return results.flatMap((result, position) => {
    const setup = rules.deck[position];
    if (!isMissed(result) || !setup) return [];
    const fair = { ...setup.rules, evil: undefined };
    return { ...setup, word: result.word.slice(setup.article?.length), rules: fair };
  });
}

/** The words that the solver and an evil host choose among, where the round has its own. */
export function rivalsOf(play: Play): readonly string[] | undefined {
  const { round } = gameOf(play).context;
  const kept = matchOf(play)?.context.rules.rivals;
  if (kept && round) return rivalsAmong(kept, round.setup);
  return (play.kind === "round" ? play.rivals : undefined) ?? round?.setup.rivals;
}

/** The play after one more event. Throws an InputError that says why it cannot happen. */
export function advanced<Advanced extends Play>(
  play: Advanced,
  event: Advanced["log"]["records"][number]["event"],
  time: Date,
): Advanced {
  const log = extended<Log>(play.log, event, time);
  if ("code" in log) throw new InputError(log);
  return { ...play, log };
}
