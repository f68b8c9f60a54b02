import type { Move, Setup } from "../round/events.ts";
import { roundOf } from "../round/view.ts";
import type { RoomOpened } from "./events.ts";
import {
  isOpen,
  isPlayer,
  isShared,
  newBoard,
  nextTurn,
  played,
  type RoomBoard,
  type RoomProgress,
  type Seat,
} from "./seats.ts";

type Change = Partial<RoomProgress>;

function newSeat(rules: RoomOpened, key: string, name: string | null): Seat {
  const board = newBoard(rules, name ?? "");
  return { key, name, isRemoved: false, isAway: false, visit: 0, board, revealed: 0 };
}

export function opened(rules: RoomOpened): RoomProgress {
  const seats = [newSeat(rules, rules.key, rules.name ?? null)];
  const unplayed = { word: null, position: 0, serial: 0, turn: null, since: rules.at };
  return { rules, seats, isLocked: false, shared: newBoard(rules), ...unplayed };
}

/** The same people, with new words and no score. */
export function renewed(
  { rules, seats }: RoomProgress,
  deck: readonly Setup[],
  at: number,
): Change {
  return {
    rules: { ...rules, deck },
    seats: seats.map((seat) => ({ ...seat, board: newBoard(rules, seat.name ?? ""), revealed: 0 })),
    shared: newBoard(rules),
    ...{ word: null, position: 0, turn: null, since: at },
  };
}

export function withSeat({ seats }: RoomProgress, place: number, change: Partial<Seat>): Change {
  return { seats: seats.with(place, { ...(seats[place] as Seat), ...change }) };
}

/** A match that is over, as after a loss in a survival run, takes no word. */
function dealtTo(
  { match }: RoomBoard,
  { setup, at }: NonNullable<RoomProgress["word"]>,
): RoomBoard {
  const next = played(match, { type: "word.started", at, setup });
  return { match: next, before: next === match ? null : match };
}

/** A latecomer joins at the word in play, with the time that is left of it. */
export function seated(room: RoomProgress, key: string, name: string, isPlaying: boolean): Change {
  const seat = newSeat(room.rules, key, name);
  const word = isPlaying && !isShared(room) ? room.word : null;
  return { seats: [...room.seats, word ? { ...seat, board: dealtTo(seat.board, word) } : seat] };
}

export function dealt(room: RoomProgress, setup: Setup, at: number, setter?: number): Change {
  const word = { setup, at };
  const change = { word, position: room.position + 1, serial: room.serial + 1, since: at };
  if (isShared(room))
    return { ...change, shared: dealtTo(room.shared, word), turn: nextTurn(room) };
  const boardOf = (seat: Seat, place: number): RoomBoard =>
    isPlayer(seat) && place !== setter
      ? dealtTo(seat.board, word)
      : { ...seat.board, before: null };
  return {
    ...change,
    seats: room.seats.map((seat, place) => ({ ...seat, board: boardOf(seat, place) })),
  };
}

function lettersShown({ match }: RoomBoard): number {
  return roundOf(match.context.game).cells.filter(({ text, isLetter }) => isLetter && text).length;
}

export function moved(room: RoomProgress, place: number, move: Move, at: number): Change {
  const seat = room.seats[place] as Seat;
  const after = (board: RoomBoard): RoomBoard => ({ ...board, match: played(board.match, move) });
  if (!isShared(room)) return { ...withSeat(room, place, { board: after(seat.board) }), since: at };
  const shared = after(room.shared);
  if (move.type === "hint.given") return { shared };
  const revealed = seat.revealed + lettersShown(shared) - lettersShown(room.shared);
  return { ...withSeat(room, place, { revealed }), shared, turn: nextTurn(room), since: at };
}

export function passed(room: RoomProgress, at: number): Change {
  const change = room.turn === null ? {} : withSeat(room, room.turn, { isAway: true });
  return { ...change, turn: nextTurn({ ...room, ...change }), since: at };
}

/** A skipped word is taken back from those who had not finished it, and so costs them nothing. */
export function closed(room: RoomProgress, cause: "time" | "idle" | "skip"): Change {
  function close(board: RoomBoard): RoomBoard {
    if (!isOpen(board)) return board;
    if (cause === "skip") return { match: board.before ?? board.match, before: null };
    const type = cause === "time" ? "time.expired" : "round.conceded";
    return { ...board, match: played(board.match, { type }) };
  }
  const seats = room.seats.map((seat) => ({
    ...seat,
    board: close(seat.board),
    isAway: seat.isAway || (cause === "idle" && isOpen(seat.board)),
  }));
  return { seats, shared: close(room.shared) };
}
