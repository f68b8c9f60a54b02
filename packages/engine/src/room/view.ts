import type { Report } from "../match/report.ts";
import type { Standing } from "../match/view.ts";
import { type Game, newGame, step } from "../round/replay.ts";
import { clueInPlay, type RoundView, roundOf } from "../round/view.ts";
import type { RoomMode } from "./events.ts";
import type { Room } from "./machine.ts";
import { type HostStep, hostStepIn, offersTo, type SeatOffer } from "./offers.ts";
import { wordDeadline } from "./patience.ts";
import { boardAt, isPlayer, isShared, totalWords } from "./seats.ts";
import { roomReport } from "./standings.ts";

/** A player hears of this many others, so that traffic grows with a room's size and not its square. */
const LEADERS_SHOWN = 10;

/** How far a player is with the word, without any of their letters. */
export interface PlayerProgress {
  readonly name: string;
  readonly isAway: boolean;
  /** Null for one who has no board of their own. */
  readonly board: (Pick<RoundView, "outcome" | "misses"> & { readonly found: number }) | null;
}

/** Players with the same score share a `rank`, from 1. */
export type Ranked = Omit<Standing, "seat"> & { readonly rank: number };

export interface SeatView {
  readonly mode: RoomMode;
  readonly state: Room["value"];
  readonly title: string | null;
  readonly isHost: boolean;
  /** Null for a host who does not play. */
  readonly name: string | null;
  readonly isAway: boolean;
  readonly isLocked: boolean;
  readonly offers: readonly SeatOffer[];
  /** Null for a player. */
  readonly hostStep: HostStep | null;
  readonly serial: number;
  readonly position: number;
  readonly total: number;
  readonly seconds: number | null;
  readonly survival: boolean;
  /** By the server's clock, in milliseconds since 1970. */
  readonly deadline: number | null;
  /** Who guesses next on a shared board, or sets or has set a duel's word. */
  readonly turn: string | null;
  /** The seat's own board or else, with `isWatching`, the word as it stands before any guess. */
  readonly round: RoundView | null;
  readonly isWatching: boolean;
  /** What the seat's own board scored, once the word is over for all. */
  readonly points: number | null;
  /** The best first: everyone for the host, and for a player the leaders and themselves. */
  readonly players: readonly Ranked[];
  readonly hasMorePlayers: boolean;
  /** For the host, in the order of joining. */
  readonly progress: readonly PlayerProgress[] | null;
  /** For the host, once the match is finished. */
  readonly report: Report | null;
}

function unplayed({ context: { word } }: Room, isOver: boolean): Game | null {
  const game = word && step(newGame(), { ...word.setup, type: "round.started" });
  return game && isOver ? step(game, { type: "round.conceded" }) : game;
}

/** A board that is over keeps its word, and a clue that it did not have, secret while others still play it. */
export function roundAt(room: Room, seat: number): Pick<SeatView, "round" | "isWatching"> {
  const { context } = room;
  const board = boardAt(context, seat);
  const isOwn = !!board?.before && context.seats[seat]?.name !== null;
  const isPlaying = room.value === "playing";
  const game = board?.before ? board.match.context.game : unplayed(room, !isPlaying);
  if (!game || room.value === "setting") return { round: null, isWatching: true };
  const round = roundOf(game);
  if (!isPlaying || round.word === null) return { round, isWatching: !isOwn };
  const attempts = round.attempts.filter(({ kind, hit }) => kind === "letter" || !hit);
  const clue = game.context.round && clueInPlay(game.context.round);
  return { round: { ...round, word: null, clue, attempts }, isWatching: !isOwn };
}

export function progressAt({ context }: Room, place: number): PlayerProgress[] {
  const seat = context.seats[place];
  if (!seat || !isPlayer(seat)) return [];
  const round =
    !isShared(context) && seat.board.before ? roundOf(seat.board.match.context.game) : null;
  const found = round?.cells.filter(({ text, isLetter }) => isLetter && text).length ?? 0;
  const board = round && { outcome: round.outcome, misses: round.misses, found };
  return [{ name: seat.name ?? "", isAway: seat.isAway, board }];
}

function rankedFor({ players }: Report, seat: number, turn: number | null): Ranked[] {
  const isShown = (player: Standing, place: number): boolean =>
    seat === 0 || place < LEADERS_SHOWN || player.seat === seat || player.seat === turn;
  return players.filter(isShown).map(({ name, score, played, won, misses, helped }) => {
    const rank = players.findIndex((other) => other.score === score) + 1;
    return { name, score, played, won, misses, helped, rank };
  });
}

/** The secrecy boundary of a room: what one seat may know, built field by field. */
export function seatViewOf(room: Room, seat: number): SeatView {
  const { context, value: state } = room;
  const { rules, seats, turn } = context;
  const report = roomReport(room);
  const hasTurns = state === "playing" || state === "setting";
  const players = rankedFor(report, seat, hasTurns ? turn : null);
  const board = seats[seat]?.board;
  const result = !hasTurns && board?.before ? board.match.context.results.at(-1) : undefined;
  return {
    mode: rules.mode,
    state,
    title: rules.title ?? null,
    isHost: seat === 0,
    name: seats[seat]?.name ?? null,
    isAway: seats[seat]?.isAway === true,
    isLocked: context.isLocked,
    offers: offersTo(room, seat),
    hostStep: seat === 0 ? hostStepIn(room) : null,
    serial: context.serial,
    position: context.position,
    total: totalWords(context),
    seconds: rules.seconds ?? null,
    survival: rules.survival === true,
    deadline: state === "playing" ? wordDeadline(context) : null,
    turn: hasTurns ? (seats[turn ?? -1]?.name ?? null) : null,
    ...roundAt(room, seat),
    points: result?.points ?? null,
    players,
    hasMorePlayers: players.length < report.players.length,
    progress: seat === 0 ? seats.flatMap((_, place) => progressAt(room, place)) : null,
    report: seat === 0 && state === "finished" ? report : null,
  };
}
