import type { Art } from "../rules/table.ts";
import type { Match } from "./machine.ts";
import { totalWords, type WordResult } from "./progress.ts";
import { countedResults, guesserOf } from "./turns.ts";

export interface Standing {
  /** The place in the order of turns, from 0. It stands in for an empty name. */
  readonly seat: number;
  readonly name: string;
  readonly score: number;
  readonly played: number;
  readonly won: number;
  readonly misses: number;
  /** How many of the words played had a clue or advice asked for. */
  readonly helped: number;
}

export interface MatchView {
  readonly kind: "words" | "survival" | "duel";
  readonly title: string | null;
  /** The word in play or, between words, the last one, from 1. It is 0 before the first. */
  readonly position: number;
  /** Null for a duel that lasts until it is ended. */
  readonly total: number | null;
  readonly finished: boolean;
  /** The seat that guesses the word in play or, between words, the next one. */
  readonly turn: number | null;
  /** In a duel, the seat that sets that word. */
  readonly setter: number | null;
  /** No word is in play. */
  readonly isBetween: boolean;
  /** Once a match of several is finished, the seats that scored best over equal turns, if any. */
  readonly winners: readonly number[];
  /** The standings over equal turns, if the match finished on unequal ones. */
  readonly counted?: readonly Standing[];
  /** A lost word puts its guesser out, and the others play on. */
  readonly isKnockout?: boolean;
  /** In the order of their turns. */
  readonly players: readonly Standing[];
  /** Only the words that are over. */
  readonly results: readonly WordResult[];
  readonly seconds: number | null;
  readonly deadline: number | null;
  readonly isChallenge: boolean;
  /** A challenge of one word is kept as a match, but plays as a plain round. */
  readonly isOneWord: boolean;
  /** A teacher is waiting for its result, so it needs a name. */
  readonly isHomework?: boolean;
  /** The address that its result goes to. */
  readonly handIn?: string;
  /** The id of the finished challenge that it practises or plays again. */
  readonly follows?: string;
  readonly showsClues: boolean;
  readonly offersAdvice: boolean;
  readonly noReading: boolean;
  /** The picture of its words, if they bring one. */
  readonly art: Art | null;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);

function standingOf(name: string, seat: number, results: readonly WordResult[]): Standing {
  const own = results.filter(({ player }) => player === seat);
  return {
    seat,
    name,
    score: sum(results.filter(({ scorer }) => scorer === seat).map(({ points }) => points)),
    played: own.length,
    won: own.filter(({ won }) => won).length,
    misses: sum(own.map(({ misses }) => misses)),
    helped: own.filter(({ helped }) => helped).length,
  };
}

function winnersAmong(standings: readonly Standing[]): number[] {
  const top = Math.max(...standings.map(({ score }) => score));
  return standings.filter(({ score }) => score === top).map(({ seat }) => seat);
}

/** The secrecy boundary of a match: of its deck, it tells only the size. */
export function matchViewOf(match: Match): MatchView {
  const { rules, players, results, deadline } = match.context;
  const finished = match.matches("finished");
  const turn = finished ? null : guesserOf(match.context);
  const standings = players.map((name, seat) => standingOf(name, seat, results));
  const isDecided = finished && players.length > 1;
  const equal = isDecided ? countedResults(match.context) : results;
  const counted = players.map((name, seat) => standingOf(name, seat, equal));
  const roundRules = rules.deck[0]?.rules;
  return {
    kind: rules.duel ? "duel" : rules.survival ? "survival" : "words",
    title: rules.title ?? null,
    position: results.length + Number(match.hasTag("inPlay")),
    total: totalWords(rules),
    finished,
    turn,
    setter: rules.duel && turn !== null ? 1 - turn : null,
    isBetween: !match.hasTag("inPlay"),
    winners: isDecided && equal.length > 0 ? winnersAmong(counted) : [],
    ...(equal.length < results.length && { counted }),
    isKnockout: rules.knockout,
    players: standings,
    results,
    seconds: rules.seconds ?? null,
    deadline,
    isChallenge: rules.challenge !== undefined,
    isOneWord: rules.challenge !== undefined && rules.deck.length === 1,
    ...((rules.assignment ?? rules.handIn) !== undefined && { isHomework: true }),
    ...(rules.handIn !== undefined && { handIn: rules.handIn }),
    ...(rules.follows !== undefined && { follows: rules.follows }),
    showsClues: (rules.duel?.clues ?? roundRules?.clueShown) === true,
    offersAdvice: !roundRules?.noAdvice,
    noReading: roundRules?.noReading === true,
    art: rules.deck[0]?.art ?? null,
  };
}
