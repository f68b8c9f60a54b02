import { type Notice, notice, type SeatView } from "@hangman/engine";
import {
  type Connection,
  type Feedback,
  helpOn,
  NO_PARTS,
  type Offer,
  type ScreenView,
  type View,
} from "@hangman/session";

/** What a client knows of its room. */
export interface Known {
  readonly code: string;
  readonly pass?: string;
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

function statusOf(seat: SeatView, screen: View["screen"]): Notice | null {
  const { state, name, turn, isHost, mode } = seat;
  if (seat.pause) return notice(seat.pause === "paused" ? "room-paused" : "room-unattended");
  if (state === "lobby") return isHost ? null : notice("room-welcome", { name: name ?? "" });
  if (screen === "setting") return notice("room-set-word");
  if (state === "setting") return notice("room-is-setting", { name: turn ?? "" });
  if (screen === "report") return notice("room-finished");
  if (state !== "playing" && seat.advance)
    return notice("room-next-soon", { seconds: seat.advance });
  if (state !== "playing") return isHost ? null : notice("room-wait-for-host");
  if (screen === "won" || screen === "lost") return notice("room-wait-for-others");
  if (seat.watched !== null) return notice("room-watching", { name: seat.watched });
  if (mode === "duel") return turn === name ? notice("room-others-guess") : null;
  if (turn === null) return null;
  return turn === name ? notice("room-your-turn") : notice("turn-of", { name: turn });
}

function awaitedIn({ state, mode, turn, progress }: SeatView): string[] {
  if (!progress || (state !== "playing" && state !== "setting")) return [];
  if (state === "setting" || mode === "together") return turn === null ? [] : [turn];
  return progress.filter(({ board }) => board?.outcome === "unfinished").map(({ name }) => name);
}

/** A guess is answered with the board alone, and may have ended it. */
function offersOf({ offers, round }: SeatView): Offer[] {
  if (round?.outcome === "unfinished")
    return [...offers, ...(offers.includes("move") ? helpOn(round) : [])];
  return offers.filter((offer) => offer !== "move" && offer !== "give-up");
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
    setter: null,
    isBetween: seat.state !== "playing",
    winners: [],
    players: seat.players.map((player, place) => ({ ...player, seat: place })),
    results: [],
    best: null,
    isNewBest: false,
    isChallenge: false,
    isOneWord: false,
    showsClues: round?.outcome === "unfinished" && round.clue !== null && !round.helped,
    offersAdvice: false,
    noReading: round?.noReading === true,
    art: round?.art ?? null,
  };
}

export function millisecondsLeft({ seat, lead }: Known, now: number): number | null {
  return seat?.deadline ? Math.max(0, seat.deadline - lead - now) : null;
}

export function viewOf(known: Known, connection: Connection, now: number): View {
  const { code, pass, seat, feedback, unanswered } = known;
  const isWaiting = connection === "opening" || unanswered > 0;
  const left = millisecondsLeft(known, now) ?? seat?.timeKept ?? null;
  const shared = {
    menu: [],
    feedback,
    warnings: [],
    waitingFor: isWaiting ? ("server" as const) : null,
    secondsLeft: left === null ? null : Math.ceil(left / 1000),
  };
  if (!seat) return { ...NO_PARTS, ...shared, screen: "lobby", offers: [] };
  const { round, offers: _, speech: __, ...room } = seat;
  const screen = screenOf(seat);
  const parts = {
    ...NO_PARTS,
    screen,
    round,
    roundId: round && `${code}-${seat.serial}`,
    match: matchOf(seat),
    report: seat.report && { ...seat.report, code: null },
    room: {
      ...room,
      code,
      pass,
      connection,
      status: statusOf(seat, screen),
      awaited: awaitedIn(seat),
    },
  } as ScreenView;
  return { ...parts, ...shared, offers: offersOf(seat) };
}
