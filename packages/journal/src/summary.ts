import { type Mode, patternOf, type RoundView, viewOf } from "@hangman/engine";
import { isRecord } from "./record.ts";
import { isProblem, openRound, type Problem } from "./round.ts";

/** What history, statistics and practice need to know of a round. */
export interface Summary {
  readonly id: string;
  readonly startedAt: string;
  /** When its last move was made. */
  readonly lastAt: string;
  readonly outcome: RoundView["outcome"];
  /** Null while unfinished. */
  readonly word: string | null;
  readonly pattern: string;
  /** The letters tried, in order. */
  readonly guesses: string;
  readonly misses: number;
  readonly maxMisses: number;
  readonly helped: boolean;
  readonly mode: Mode;
  readonly lang: string;
  /** The title of its list, or else its category. */
  readonly group: string | null;
}

/** What a journal may cache for a round. Raise the version when a digest would come out otherwise. */
export type Digest = Summary | Problem;
export const DIGEST_VERSION = 1;

export function digestOf(id: string, stored: readonly unknown[]): Digest {
  const saved = openRound(id, stored);
  if (isProblem(saved)) return saved;
  const round = viewOf(saved.game).round as RoundView;
  const letters = round.attempts.filter((attempt) => attempt.kind === "letter");
  return {
    id,
    startedAt: saved.records[0]?.at ?? "",
    lastAt: saved.records.at(-1)?.at ?? "",
    outcome: round.outcome,
    word: round.word,
    pattern: patternOf(round),
    guesses: letters.map((attempt) => attempt.text).join(""),
    misses: round.misses,
    maxMisses: round.maxMisses,
    helped: round.helped,
    mode: round.mode,
    lang: round.lang,
    group: round.list ?? round.category,
  };
}

/** The word that a round was dealt. It needs no replay, so a new round can start at once. */
export function dealtWordOf([first]: readonly unknown[]): string | null {
  return isRecord(first) && first.event.type === "round.started" ? first.event.word : null;
}

/** The rounds that count for the journal's owner, in the order that they ended. */
export function ownFinished(rounds: readonly Summary[]): Summary[] {
  return rounds
    .filter((round) => round.mode !== "duel" && round.outcome !== "unfinished")
    .sort((one, other) => compare(one.lastAt, other.lastAt) || compare(one.id, other.id));
}

export function compare(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}
