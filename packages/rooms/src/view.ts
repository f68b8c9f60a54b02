import type { SeatView } from "@hangman/engine";
import { type Connection, EMPTY_VIEW, type Feedback, type View } from "@hangman/session";

/** What a client knows of its room. */
export interface Known {
  readonly code: string;
  readonly seat: SeatView | null;
  /** How far the server's clock is ahead of ours, in milliseconds. */
  readonly lead: number;
  readonly feedback: Feedback | null;
  /** How many requests have no reply yet. */
  readonly unanswered: number;
  readonly tickedAt: number;
}

function screenOf({ state, round, isWatching, turn, name }: SeatView): View["screen"] {
  if (state === "lobby") return "lobby";
  if (state === "finished" || state === "closed") return "report";
  if (state === "setting") return turn === name ? "setting" : "watching";
  if (!round || isWatching) return "watching";
  return round.outcome === "unfinished" ? "playing" : round.outcome;
}

/** The room in the terms of a match, so that whatever shows a match can show it. */
function matchOf(seat: SeatView): View["match"] {
  const { title, position, total, seconds, deadline, round } = seat;
  const turn = seat.players.findIndex(({ name }) => name === seat.turn);
  return {
    ...{ title, position, total, seconds, deadline },
    kind: seat.survival ? "survival" : "words",
    finished: seat.state === "finished" || seat.state === "closed",
    turn: turn < 0 ? null : turn,
    players: seat.players.map((player, place) => ({ ...player, seat: place })),
    results: [],
    best: null,
    isChallenge: false,
    showsClues: round?.outcome === "unfinished" && round.clue !== null && !round.helped,
    offersAdvice: false,
  };
}

export function millisecondsLeft({ seat, lead }: Known, now: number): number | null {
  return seat?.deadline ? Math.max(0, seat.deadline - lead - now) : null;
}

export function viewOf(known: Known, connection: Connection, now: number): View {
  const { code, seat, feedback, unanswered } = known;
  const isWaiting = connection === "opening" || unanswered > 0;
  const left = millisecondsLeft(known, now);
  const shared = {
    ...EMPTY_VIEW,
    feedback,
    warnings: [],
    waitingFor: isWaiting ? ("server" as const) : null,
    secondsLeft: left === null ? null : Math.ceil(left / 1000),
  };
  if (!seat) return { ...shared, screen: "lobby", room: null };
  const { round, ...room } = seat;
  return {
    ...shared,
    screen: screenOf(seat),
    round,
    roundId: round && `${code}-${seat.serial}`,
    match: matchOf(seat),
    report: seat.report && { ...seat.report, code: null },
    room: { ...room, code, connection },
  };
}
