import type { MatchEvent } from "../match/events.ts";
import { type Match, matchChart } from "../match/machine.ts";
import type { Setup } from "../round/events.ts";
import type { RoomRules } from "./events.ts";

/** A match whose words the room deals one at a time. */
export interface RoomBoard {
  readonly match: Match;
  /** The match as it stood before the room's current word, if it has that word. */
  readonly before: Match | null;
}

/** What one team did to one word of a shared board. */
export interface Share {
  readonly word: string;
  /** The letters that it revealed. */
  readonly points: number;
  readonly misses: number;
  readonly helped: boolean;
}

export interface Seat {
  readonly key: string;
  /** Null for a host who does not play. */
  readonly name: string | null;
  readonly isRemoved: boolean;
  /** Since when it has had no connection. Null while it has one. */
  readonly awaySince: number | null;
  /** It was taken after this match had begun. */
  readonly isLate: boolean;
  readonly board: RoomBoard;
  /** One for each word of a shared board that it was there for. */
  readonly shares: readonly Share[];
}

export interface Ask {
  readonly key: string;
  readonly name: string;
}

/** How far a room has come. All of it follows from the events, and none is stored. */
export interface RoomProgress {
  readonly rules: RoomRules;
  readonly seats: readonly Seat[];
  readonly asks: readonly Ask[];
  readonly isLocked: boolean;
  /** The board of all who play together. */
  readonly shared: RoomBoard;
  /** The word in play or, between words, the last one, and its place from 1. */
  readonly word: { readonly setup: Setup; readonly at: number; readonly isUnheard?: true } | null;
  readonly position: number;
  /** Grows with every word, also from match to match. A command names the one that it is for. */
  readonly serial: number;
  /** The seat that guesses next on a shared board, or that sets a duel's word. */
  readonly turn: number | null;
  /** The seats that have yet to set a word, in order. Null until a duel begins. */
  readonly setters: readonly number[] | null;
  /** When the word's time is up or, between words, the next one comes. A pause moves it. */
  readonly dueAt: number | null;
  readonly pausedAt: number | null;
  /** When the match began. Null in the lobby. */
  readonly startedAt: number | null;
  /** How many seats there were when it ended. Any more are for the next match. */
  readonly seatsAtEnd: number;
  /** When somebody last joined, or play last moved on. */
  readonly activeAt: number;
}

export type Change = Partial<RoomProgress>;

export function played(match: Match, event: MatchEvent): Match {
  return matchChart.step(match, event) ?? match;
}

export function newBoard({ title, seconds, survival }: RoomRules, name = ""): RoomBoard {
  const rules = { title, seconds, survival, players: [name], deck: [], isDealtByRoom: true };
  return { match: played(matchChart.initial(), { type: "match.started", ...rules }), before: null };
}

export const isPlayer = ({ name, isRemoved }: Seat): boolean => name !== null && !isRemoved;
export const isAway = ({ awaySince }: Seat): boolean => awaySince !== null;
export const isOpen = ({ match }: RoomBoard): boolean => match.value === "playing";
export const isShared = ({ rules }: RoomProgress): boolean => rules.mode === "together";

export const isSameName = (one: string | null, other: string): boolean =>
  one?.toLowerCase() === other.toLowerCase();

/** The seat of a player by that name, or else of the last who was removed, or -1. */
export function seatNamed({ seats }: RoomProgress, name: string): number {
  const place = seats.findIndex((seat) => !seat.isRemoved && isSameName(seat.name, name));
  return place < 0 ? seats.findLastIndex((seat) => isSameName(seat.name, name)) : place;
}

export function withSeat({ seats }: RoomProgress, place: number, change: Partial<Seat>): Change {
  return { seats: seats.with(place, { ...(seats[place] as Seat), ...change }) };
}

export function boardAt(room: RoomProgress, seat: number): RoomBoard | undefined {
  return isShared(room) ? room.shared : room.seats[seat]?.board;
}

/** The boards that count: the shared one, or each player's own. */
export function boardsOf(room: RoomProgress): RoomBoard[] {
  return isShared(room) ? [room.shared] : room.seats.filter(isPlayer).map(({ board }) => board);
}
