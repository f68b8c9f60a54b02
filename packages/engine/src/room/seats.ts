import type { MatchEvent } from "../match/events.ts";
import { type Match, matchChart } from "../match/machine.ts";
import type { Setup } from "../round/events.ts";
import type { RoomOpened } from "./events.ts";

/** A match whose words the room deals one at a time. */
export interface RoomBoard {
  readonly match: Match;
  /** The match as it stood before the room's current word, if it has that word. */
  readonly before: Match | null;
}

export interface Seat {
  readonly key: string;
  /** Null for a host who does not play. */
  readonly name: string | null;
  readonly isRemoved: boolean;
  /** Nobody waits for a seat that is away. */
  readonly isAway: boolean;
  readonly visit: number;
  readonly board: RoomBoard;
  /** The letters that it has revealed on a shared board. */
  readonly revealed: number;
}

/** How far a room has come. All of it follows from the events, and none is stored. */
export interface RoomProgress {
  readonly rules: RoomOpened;
  readonly seats: readonly Seat[];
  readonly isLocked: boolean;
  /** The board of all who play together. */
  readonly shared: RoomBoard;
  /** The word in play or, between words, the last one, and its place from 1. */
  readonly word: { readonly setup: Setup; readonly at: number } | null;
  readonly position: number;
  /** Grows with every word, also from match to match. A command names the one that it is for. */
  readonly serial: number;
  /** The seat that guesses next on a shared board, or that sets a duel's word. */
  readonly turn: number | null;
  /** When the room last moved on, from which its patience counts. */
  readonly since: number;
}

export function played(match: Match, event: MatchEvent): Match {
  return matchChart.step(match, event) ?? match;
}

export function newBoard({ title, seconds, survival }: RoomOpened, name = ""): RoomBoard {
  const rules = { title, seconds, survival, players: [name], deck: [], isDealtByRoom: true };
  return { match: played(matchChart.initial(), { type: "match.started", ...rules }), before: null };
}

export const isPlayer = ({ name, isRemoved }: Seat): boolean => name !== null && !isRemoved;
export const isOpen = ({ match }: RoomBoard): boolean => match.value === "playing";
export const isShared = ({ rules }: RoomProgress): boolean => rules.mode === "together";

export function boardAt(room: RoomProgress, seat: number): RoomBoard | undefined {
  return isShared(room) ? room.shared : room.seats[seat]?.board;
}

/** The boards that count: the shared one, or each player's own. */
export function boardsOf(room: RoomProgress): RoomBoard[] {
  return isShared(room) ? [room.shared] : room.seats.filter(isPlayer).map(({ board }) => board);
}

/** The next player round the table who is there or, if nobody is, the next one at all. */
export function nextTurn({ seats, turn }: RoomProgress): number | null {
  const order = seats.map((_, step) => ((turn ?? -1) + 1 + step) % seats.length);
  const players = order.filter((place) => isPlayer(seats[place] as Seat));
  return players.find((place) => !seats[place]?.isAway) ?? players[0] ?? null;
}

/** In a duel everyone sets one word, unless the host asked for a number. */
export function totalWords({ rules, seats }: RoomProgress): number {
  if (!rules.duel) return rules.deck.length;
  return rules.duel.rounds ?? Math.max(2, seats.filter(isPlayer).length);
}
