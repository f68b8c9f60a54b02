import {
  type MatchStarted,
  type MatchView,
  type Mode,
  matchViewOf,
  patternOf,
  type RoomReported,
  type RoundView,
  type Rules,
  roundOf,
  rulesInForce,
  wholeText,
} from "@hangman/engine";
import { kindOf, matchRoundId } from "./ids.ts";
import {
  FORMATS,
  type GuessingLog,
  isProblem,
  type Log,
  type MatchLog,
  openLog,
  type Problem,
  type RoundLog,
} from "./log.ts";
import { roundsIn } from "./match-rounds.ts";

interface Dated {
  readonly id: string;
  readonly startedAt: string;
  /** When its last move was made. */
  readonly lastAt: string;
}

/** What history, statistics and practice need to know of a round. */
export interface Summary extends Dated {
  readonly outcome: RoundView["outcome"];
  /** Null while unfinished. */
  readonly word: string | null;
  readonly pattern: string;
  /** The letters tried, in order. */
  readonly guesses: string;
  readonly misses: number;
  readonly maxMisses: number;
  readonly helped: boolean;
  /** A spelling that had a wrong letter or answer, even if it was won. */
  readonly isMisspelt?: boolean;
  readonly mode: Mode;
  readonly utcOffset?: number;
  readonly lang: string;
  /** The title of its list, or else its category. */
  readonly group: string | null;
  /** It belongs to a match of several players. */
  readonly isShared?: boolean;
}

/** What makes a survival run harder or easier, besides its language and its theme or list. */
interface Terms
  extends Pick<NonNullable<MatchStarted["dealtBy"]>, "level" | "shortest" | "longest"> {
  readonly mode?: Mode;
  readonly rules: Rules;
}

export interface MatchSummary
  extends Dated,
    Pick<MatchView, "kind" | "title" | "position" | "total" | "finished" | "players"> {
  readonly lang: string;
  /** The key of the challenge that it came from. */
  readonly challenge: string | null;
  /** The code of the room that it was hosted in. */
  readonly room?: string;
  /** Only a lone survival run has these. */
  readonly terms?: Terms;
  readonly rounds: readonly Summary[];
}

export interface GuessingSummary extends Dated {
  readonly kind: "guessing";
  readonly finished: boolean;
}

/** What a journal may cache for a log. Raise the version when a digest changes. */
export type Digest = Summary | MatchSummary | GuessingSummary | Problem;
export const DIGEST_VERSION = 4;

export function digestOf(id: string, stored: readonly unknown[]): Digest {
  const digest = <Opened extends Log>(
    log: Opened | Problem,
    summarise: (log: Opened) => Digest,
  ): Digest => (isProblem(log) ? log : summarise(log));
  switch (kindOf(id)) {
    case "round":
      return digest(openLog(FORMATS.round, id, stored), roundSummary);
    case "match":
      return digest(openLog(FORMATS.match, id, stored), matchSummary);
    case "guessing":
      return digest(openLog(FORMATS.guessing, id, stored), guessingSummary);
    case "room":
      return digest(openLog(FORMATS.room, id, stored), roomSummary);
  }
}

export function isRoundSummary(digest: Digest): digest is Summary {
  return "outcome" in digest;
}

function dated({ id, records }: Log): Dated {
  return { id, startedAt: records[0]?.at ?? "", lastAt: records.at(-1)?.at ?? "" };
}

function roundSummary(log: RoundLog): Summary {
  const round = roundOf(log.state);
  const { utcOffset } = log.state.context.round?.setup ?? {};
  const letters = round.attempts.filter((attempt) => attempt.kind === "letter");
  return {
    ...dated(log),
    outcome: round.outcome,
    word: round.word,
    pattern: patternOf(round),
    guesses: letters.map((attempt) => attempt.text).join(""),
    misses: round.misses,
    maxMisses: round.maxMisses,
    helped: round.helped,
    ...(round.spells && round.misses > 0 && { isMisspelt: true }),
    mode: round.mode,
    ...(utcOffset !== undefined && { utcOffset }),
    lang: round.lang,
    group: round.list ?? round.category,
  };
}

/** A deck tells its rules even where its settings were not kept: those that all of its words share. */
function termsOf({ deck, dealtBy, seconds, inOrder }: MatchStarted): Terms {
  const [first = {}, ...others] = deck.map(({ rules }): Record<string, unknown> => {
    const { maxMisses: misses, clueShown: clues, alphabet } = rules;
    return rulesInForce({
      ...rules,
      misses,
      clues,
      strictAccents: alphabet.strict,
      seconds,
      inOrder,
    });
  });
  const shared = Object.entries(first).filter(([name, is]) =>
    others.every((it) => it[name] === is),
  );
  const { level, shortest, longest } = dealtBy ?? {};
  return { mode: deck[0]?.mode, level, shortest, longest, rules: Object.fromEntries(shared) };
}

export function matchSummary(log: MatchLog): MatchSummary {
  const { kind, title, position, total, finished, players } = matchViewOf(log.state);
  const { deck, duel, challenge = null } = log.state.context.rules;
  const lang = duel?.lang ?? deck[0]?.rules.alphabet.lang ?? "";
  const rounds = roundsIn(log)
    .map((records, index) => openLog(FORMATS.round, matchRoundId(log.id, index + 1), records))
    .flatMap((round) => (isProblem(round) ? [] : roundSummary(round)))
    .map((round) => ({ ...round, isShared: players.length > 1 }));
  const progress = { position, total, finished, players, rounds };
  const isRun = kind === "survival" && players.length === 1;
  const run = isRun && { terms: termsOf(log.state.context.rules) };
  return { ...dated(log), kind, title, lang, challenge, ...progress, ...run };
}

/** Its words were played by others, so it has no rounds. */
function roomSummary(log: Log<RoomReported>): MatchSummary {
  const { code: room, title, words } = log.state;
  const players = log.state.players.map(({ points: _, ...standing }) => standing);
  const progress = { position: words.length, total: words.length, finished: true, rounds: [] };
  return {
    ...dated(log),
    kind: "words",
    title,
    lang: "",
    challenge: null,
    room,
    players,
    ...progress,
  };
}

function guessingSummary(log: GuessingLog): GuessingSummary {
  return { ...dated(log), kind: "guessing", finished: !log.state.matches("asking") };
}

/**
 * The word that a round was dealt, after its list's key and a tab if it has one. It needs no
 * replay, so a new round can start at once.
 */
export function dealtWordOf([first]: readonly unknown[]): string | null {
  if (!FORMATS.round.isRecord(first) || first.event.type !== "round.started") return null;
  const [word, { listKey }] = [wholeText(first.event), first.event];
  return listKey === undefined ? word : `${listKey}\t${word}`;
}
