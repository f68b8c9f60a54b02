import type { Report } from "../match/report.ts";
import type { Standing } from "../match/view.ts";
import type { RoundEvent } from "../round/events.ts";
import { type Game, newGame, step } from "../round/replay.ts";
import { type Speech, speechOf } from "../round/speech.ts";
import { clueInPlay, type RoundView, roundOf } from "../round/view.ts";
import { HOST, type RoomMode } from "./events.ts";
import { type HostStep, hostStepIn, offersTo, type SeatOffer } from "./hosting.ts";
import { type Room, type Stage, stageOf } from "./machine.ts";
import { boardAt, isAway, isOpen, isPlayer, isShared, type Seat, seatNamed } from "./seats.ts";
import { roomReport, roomStandings } from "./standings.ts";
import { totalWords } from "./turns.ts";
import { lettersFound } from "./words.ts";

/** A player hears of this many others, so that traffic grows with a room's size and not its square. */
const LEADERS_SHOWN = 10;

/** How far a player is with the word, without any of their letters. */
export interface PlayerProgress {
  readonly name: string;
  /** It has no connection. */
  readonly isAway: boolean;
  /** It joined after the match had begun. */
  readonly isLate: boolean;
  /** Null for one who has no board of their own. */
  readonly board: (Pick<RoundView, "outcome" | "misses"> & { readonly found: number }) | null;
}

/** Somebody who waits for the host to let them in. A `name` is doubtful, and no seat has it. */
export interface Asking {
  readonly name: string;
  readonly about: "seat" | "removed" | "name";
}

/** Players with the same score share a `rank`, from 1. */
export type Ranked = Omit<Standing, "seat"> & { readonly rank: number };

export interface SeatView {
  readonly mode: RoomMode;
  readonly state: Stage | "unopened";
  readonly title: string | null;
  readonly isHost: boolean;
  /** Null for a host who does not play. */
  readonly name: string | null;
  readonly isAway: boolean;
  readonly isLocked: boolean;
  /** Whether the host has paused the room, or is gone. */
  readonly pause: "paused" | "unattended" | null;
  readonly offers: readonly SeatOffer[];
  /** Null for a player. */
  readonly hostStep: HostStep | null;
  readonly serial: number;
  readonly position: number;
  readonly total: number;
  readonly seconds: number | null;
  readonly survival: boolean;
  /** The seconds after which the next word comes by itself. */
  readonly advance: number | null;
  /** Both by the server's clock, in milliseconds since 1970. */
  readonly startedAt: number | null;
  readonly deadline: number | null;
  /** In a pause there is no deadline, but so many milliseconds are left of the word. */
  readonly timeKept: number | null;
  /** Who guesses next on a shared board, or sets or has set a duel's word. */
  readonly turn: string | null;
  /** The seat's own board or else, with `isWatching`, the word before any guess or a guesser's board. */
  readonly round: RoundView | null;
  readonly isWatching: boolean;
  /** That guesser, for a duel's setter. */
  readonly watched: string | null;
  /** What the seat's own board scored, once the word is over for all. */
  readonly points: number | null;
  /** The best first: everyone for the host, and for a player the leaders and themselves. */
  readonly players: readonly Ranked[];
  readonly hasMorePlayers: boolean;
  /** For the host, in the order of joining. */
  readonly progress: readonly PlayerProgress[] | null;
  /** For the host. */
  readonly asking: readonly Asking[] | null;
  /** For the host's voice, while a word that is spoken is in play. */
  readonly speech: Speech | null;
  /** For the host, once the match is finished. */
  readonly report: Report | null;
}

/** The word before any guess. It is covered, as the host's screen is in sight of those who spell it. */
function untouched({ context: { word } }: Room): Game | null {
  if (!word) return null;
  const events: RoundEvent[] = [
    { ...word.setup, type: "round.started" },
    ...(word.isUnheard ? [{ type: "voice.failed" } as const] : []),
    { type: "word.covered" },
  ];
  return events.reduce((game, event) => step(game, event) ?? game, newGame());
}

/** For one with no board of it. Once it is over it is shown, but neither won nor lost. */
function unplayed(room: Room, isOver: boolean): RoundView | null {
  const game = untouched(room);
  if (!game || !isOver) return game && roundOf(game);
  const shown = roundOf(step(game, { type: "round.conceded" }) ?? game);
  return { ...shown, outcome: "unfinished", gaveUp: false };
}

/** A board that is over keeps its word, and a clue that it did not have, secret while others still play it. */
function shownOf(game: Game, isPlaying: boolean): RoundView {
  const round = roundOf(game);
  if (!isPlaying || round.word === null) return round;
  const attempts = round.attempts.filter(({ kind, hit }) => kind === "letter" || !hit);
  const clue = game.context.round && clueInPlay(game.context.round);
  return { ...round, word: null, clue, attempts };
}

/** A duel's setter watches whoever still guesses. The host's screen may be in sight of other guessers. */
function watchedFrom(room: Room, seat: number): Seat | undefined {
  const { rules, seats, turn } = room.context;
  if (!rules.duel || seat !== turn || !room.hasTag("playing")) return undefined;
  const guessers = seats.filter((other) => isPlayer(other) && isOpen(other.board));
  return seat === HOST && guessers.length > 1 ? undefined : guessers[0];
}

export function roundAt(room: Room, seat: number): Pick<SeatView, "round" | "isWatching"> {
  if (room.hasTag("setting")) return { round: null, isWatching: true };
  const watched = watchedFrom(room, seat);
  const board = watched?.board ?? boardAt(room.context, seat);
  const isPlaying = room.hasTag("playing");
  if (!board?.before) return { round: unplayed(room, !isPlaying), isWatching: true };
  const isWatching = watched !== undefined || room.context.seats[seat]?.name === null;
  return { round: shownOf(board.match.context.game, isPlaying), isWatching };
}

export function progressAt({ context }: Room, place: number): PlayerProgress[] {
  const seat = context.seats[place];
  if (!seat || !isPlayer(seat)) return [];
  const round = seat.board.before && roundOf(seat.board.match.context.game);
  const board = round && {
    outcome: round.outcome,
    misses: round.misses,
    found: lettersFound(seat.board),
  };
  return [{ name: seat.name ?? "", isAway: isAway(seat), isLate: seat.isLate, board }];
}

function askingIn({ context }: Room): Asking[] {
  return context.asks.map(({ name }) => {
    const seat = context.seats[seatNamed(context, name)];
    return { name, about: !seat ? "name" : seat.isRemoved ? "removed" : "seat" };
  });
}

function pointsAt({ context }: Room, place: number): number | null {
  const seat = context.seats[place];
  if (isShared(context)) return seat?.shares.at(-1)?.points ?? null;
  return (seat?.board.before && seat.board.match.context.results.at(-1)?.points) ?? null;
}

function finalReport(room: Room): Report {
  const report = roomReport(room);
  return {
    ...report,
    players: report.players.filter(({ seat }) => seat < room.context.seatsAtEnd),
  };
}

function rankedFor(players: readonly Standing[], seat: number, turn: number | null): Ranked[] {
  const isShown = (player: Standing, place: number): boolean =>
    seat === HOST || place < LEADERS_SHOWN || player.seat === seat || player.seat === turn;
  return players.filter(isShown).map(({ name, score, played, won, misses, helped }) => {
    const rank = players.findIndex((other) => other.score === score) + 1;
    return { name, score, played, won, misses, helped, rank };
  });
}

/** The secrecy boundary of a room: what one seat may know, built field by field. */
export function seatViewOf(room: Room, seat: number): SeatView {
  const { context } = room;
  const { rules, seats, turn, pausedAt } = context;
  const [state, isHost, own] = [stageOf(room), seat === HOST, seats[seat]];
  const standings = roomStandings(room);
  const hasTurns = state === "playing" || state === "setting";
  const players = rankedFor(standings, seat, hasTurns ? turn : null);
  const dueAt = state === "playing" ? context.dueAt : null;
  const spoken = isHost && state === "playing" ? untouched(room) : null;
  return {
    mode: rules.mode,
    state,
    title: rules.title ?? null,
    isHost,
    name: own?.name ?? null,
    isAway: own !== undefined && isAway(own),
    isLocked: context.isLocked,
    pause: pausedAt === null ? null : room.hasTag("paused") ? "paused" : "unattended",
    offers: offersTo(room, seat),
    hostStep: isHost ? hostStepIn(room) : null,
    serial: context.serial,
    position: context.position,
    total: totalWords(context),
    seconds: rules.seconds ?? null,
    survival: rules.survival === true,
    advance: rules.advance ?? null,
    startedAt: context.startedAt,
    deadline: pausedAt === null ? dueAt : null,
    timeKept: dueAt === null || pausedAt === null ? null : Math.max(0, dueAt - pausedAt),
    turn: hasTurns ? (seats[turn ?? -1]?.name ?? null) : null,
    ...roundAt(room, seat),
    watched: watchedFrom(room, seat)?.name ?? null,
    points: hasTurns ? null : pointsAt(room, seat),
    players,
    hasMorePlayers: players.length < standings.length,
    progress: isHost ? seats.flatMap((_, place) => progressAt(room, place)) : null,
    asking: isHost ? askingIn(room) : null,
    speech: spoken && speechOf(spoken),
    report: isHost && state === "finished" ? finalReport(room) : null,
  };
}
