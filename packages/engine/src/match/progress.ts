import type { Setup } from "../round/events.ts";
import { type Mistake, mistakesIn } from "../round/mistakes.ts";
import type { Game } from "../round/replay.ts";
import { roundOf } from "../round/view.ts";
import type { MatchStarted } from "./events.ts";
import { guesserOf } from "./turns.ts";

export interface WordResult {
  readonly word: string;
  /** Who guessed it, from 0. */
  readonly player: number;
  readonly won: boolean;
  readonly misses: number;
  readonly mistakes: readonly Mistake[];
  readonly helped: boolean;
  readonly timedOut: boolean;
  /** Who scored by it. */
  readonly scorer: number;
  readonly points: number;
}

/** How far a match has come. All of it follows from the events, and none is stored. */
export interface Progress {
  readonly rules: MatchStarted;
  readonly players: readonly string[];
  /** The word in play or, between words, the last one. */
  readonly game: Game;
  /** When the word in play is lost, in milliseconds since 1970. */
  readonly deadline: number | null;
  /** While the clock is stopped there is no deadline, but so many milliseconds are left. */
  readonly timeKept: number | null;
  readonly results: readonly WordResult[];
}

/** Null for a match that lasts until it is ended. */
export function totalWords({ deck, duel }: MatchStarted): number | null {
  return deck.length || (duel?.rounds ?? null);
}

/** The next word: the deck's or, where there is none, the one that was set. */
export function nextSetup({ rules, results }: Progress, set?: Setup): Setup | undefined {
  return rules.deck.length === 0 ? set : rules.deck[results.length];
}

/**
 * A won word scores a point for each chance that is left, or in a knockout one point. In a duel a
 * word is worth one point, which goes to its setter unless it is guessed.
 */
export function resultOf({ rules, game, results }: Progress): WordResult {
  const { word, outcome, misses, chancesLeft, helped, timedOut } = roundOf(game);
  const player = guesserOf({ rules, results }) ?? 0;
  const won = outcome === "won";
  const worth = rules.knockout ? 1 : chancesLeft;
  const score = rules.duel
    ? { scorer: won ? player : 1 - player, points: 1 }
    : { scorer: player, points: won ? worth : 0 };
  const mistakes = mistakesIn(roundOf(game));
  return { word: word ?? "", player, won, misses, mistakes, helped, timedOut, ...score };
}
