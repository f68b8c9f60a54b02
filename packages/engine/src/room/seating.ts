import { wholeText } from "../letters/articles.ts";
import { HOST, MAX_ROOM_PLAYERS, type RoomOpened, type RoomRules } from "./events.ts";
import {
  type Ask,
  boardsOf,
  type Change,
  isAway,
  isOpen,
  isPlayer,
  isSameName,
  isShared,
  newBoard,
  type RoomProgress,
  type Seat,
  seatNamed,
} from "./seats.ts";
import { joinedIn } from "./words.ts";

const unscored = (rules: RoomRules, name: string | null) =>
  ({ isLate: false, board: newBoard(rules, name ?? ""), shares: [] }) as const;

function newSeat(rules: RoomRules, key: string, name: string | null): Seat {
  return { key, name, isRemoved: false, awaySince: null, ...unscored(rules, name) };
}

/** The same people, with no score. */
export function renewed(seats: readonly Seat[], rules: RoomRules, at: number) {
  return {
    ...{ rules, shared: newBoard(rules), word: null, position: 0, turn: null, setters: null },
    ...{ dueAt: null, pausedAt: null, startedAt: null, seatsAtEnd: 0, activeAt: at },
    seats: seats.map((seat) => ({ ...seat, ...unscored(rules, seat.name) })),
  } satisfies Change;
}

export function opened({ type: _, at, key, name, ...rules }: RoomOpened): RoomProgress {
  const seats = [newSeat(rules, key, name ?? null)];
  return { ...renewed(seats, rules, at), asks: [], isLocked: false, serial: 0 };
}

export const hasAllPlayers = ({ seats }: RoomProgress): boolean =>
  seats.filter(isPlayer).length >= MAX_ROOM_PLAYERS;

const hasScored = ({ board, shares }: Seat): boolean =>
  [...board.match.context.results, ...shares].some(({ points }) => points > 0);

/**
 * Where a newcomer sits, or -1. In a full room a seat with no score and nobody in it gives way, the
 * one that was left first. Removed seats can be asked for again, and so are limited too.
 */
export function freePlace(room: RoomProgress): number {
  const { seats } = room;
  const isFull = hasAllPlayers(room);
  if (!isFull && seats.length <= 2 * MAX_ROOM_PLAYERS) return seats.length;
  const givesWay = (seat: Seat, place: number): boolean =>
    isFull ? place !== HOST && isPlayer(seat) && isAway(seat) && !hasScored(seat) : seat.isRemoved;
  const [first] = seats
    .filter(givesWay)
    .sort((one, other) => (one.awaySince ?? 0) - (other.awaySince ?? 0));
  return first ? seats.indexOf(first) : -1;
}

/** Whoever comes during a word joins it, with the time that is left, unless they have had it. */
function sitting(room: RoomProgress, place: number, seat: Seat): Change {
  const { word, seats, turn } = room;
  const hasHadIt = isShared(room)
    ? word && seat.shares.at(-1)?.word === wholeText(word.setup)
    : seat.board.before !== null || place === turn;
  const joins = word && !hasHadIt && boardsOf(room).some(isOpen);
  return { seats: seats.toSpliced(place, 1, joins ? joinedIn(room, seat, word) : seat) };
}

export function seated(room: RoomProgress, { key, name }: Ask, awaySince: number | null): Change {
  const { rules, setters, startedAt } = room;
  const place = freePlace(room);
  const seat = { ...newSeat(rules, key, name), awaySince, isLate: startedAt !== null };
  const setsOne = setters && rules.duel?.rounds === undefined && !setters.includes(place);
  return { ...sitting(room, place, seat), setters: setsOne ? [...setters, place] : setters };
}

export const askWithdrawn = ({ asks }: RoomProgress, key: string): Change => ({
  asks: asks.filter((ask) => ask.key !== key),
});

/** The host answers by name, so only the last to ask for one is still waiting. */
export function asked({ asks }: RoomProgress, { key, name }: Ask): Change {
  const others = asks.filter((ask) => ask.key !== key && !isSameName(ask.name, name));
  return { asks: [...others, { key, name }].slice(-MAX_ROOM_PLAYERS) };
}

/** The seat, with its score and its board, now belongs to the asker's token and to no other. */
export function granted(room: RoomProgress, key: string, at: number): Change {
  const ask = room.asks.find((other) => other.key === key) as Ask;
  const place = seatNamed(room, ask.name);
  const seat = room.seats[place];
  const change = seat
    ? sitting(room, place, { ...seat, key, isRemoved: false, awaySince: at })
    : seated(room, ask, at);
  return { ...change, ...askWithdrawn(room, key) };
}

export function left({ seats }: RoomProgress, places: readonly number[], at: number): Change {
  const gone = new Set(places);
  return {
    seats: seats.map((seat, place) => (gone.has(place) ? { ...seat, awaySince: at } : seat)),
  };
}
