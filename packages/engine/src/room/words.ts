import { wholeText } from "../letters/articles.ts";
import type { Move, Setup } from "../round/events.ts";
import { roundOf } from "../round/view.ts";
import {
  type Change,
  isOpen,
  isPlayer,
  isShared,
  played,
  type RoomBoard,
  type RoomProgress,
  type Seat,
  type Share,
  withSeat,
} from "./seats.ts";
import { firstTurn, nextTurn } from "./turns.ts";

type Word = NonNullable<RoomProgress["word"]>;

const UNHEARD: Move = { type: "voice.failed" };

/** A match that is over, as after a loss in a survival run, takes no word. */
function dealtTo({ match }: RoomBoard, { setup, at, isUnheard }: Word): RoomBoard {
  const next = played(match, { type: "word.started", at, setup });
  const board = { match: next, before: next === match ? null : match };
  return isUnheard ? after(board, UNHEARD) : board;
}

/** A player gets a board of the word, or a share in the one board. */
export function joinedIn(room: RoomProgress, seat: Seat, word: Word): Seat {
  if (!isShared(room)) return { ...seat, board: dealtTo(seat.board, word) };
  const share = { word: wholeText(word.setup), points: 0, misses: 0, helped: false };
  return { ...seat, shares: [...seat.shares, share] };
}

export function dealt(room: RoomProgress, setup: Setup, at: number, setter?: number): Change {
  const word = { setup, at };
  const seats = room.seats.map((seat, place) =>
    isPlayer(seat) && place !== setter
      ? joinedIn(room, seat, word)
      : { ...seat, board: { ...seat.board, before: null } },
  );
  const shared = isShared(room) && { shared: dealtTo(room.shared, word), turn: firstTurn(room) };
  return { word, position: room.position + 1, serial: room.serial + 1, seats, ...shared };
}

const after = (board: RoomBoard, move: Move): RoomBoard => ({
  ...board,
  match: played(board.match, move),
});

export function movedAlone(room: RoomProgress, place: number, move: Move): Change {
  return withSeat(room, place, { board: after((room.seats[place] as Seat).board, move) });
}

/** Every board gets the word's other cue, and so will a latecomer's. */
export function unheard({ word, seats, shared }: RoomProgress): Change {
  return {
    word: word && { ...word, isUnheard: true },
    seats: seats.map((seat) => ({ ...seat, board: after(seat.board, UNHEARD) })),
    shared: after(shared, UNHEARD),
  };
}

export function lettersFound({ match }: RoomBoard): number {
  return roundOf(match.context.game).cells.filter(({ text, isLetter }) => isLetter && text).length;
}

const missesOn = ({ match }: RoomBoard): number => roundOf(match.context.game).misses;

/** Whatever the move does to the board is its team's. Help and covering the word take no turn. */
export function movedTogether(room: RoomProgress, place: number, move: Move): Change {
  const shared = after(room.shared, move);
  const { shares } = room.seats[place] as Seat;
  const { word, points, misses, helped } = shares.at(-1) as Share;
  const isHint = move.type === "hint.given";
  const share = {
    word,
    points: points + lettersFound(shared) - lettersFound(room.shared),
    misses: misses + missesOn(shared) - missesOn(room.shared),
    helped: helped || isHint,
  };
  const turn = isHint || move.type === "word.covered" ? room.turn : nextTurn(room);
  return { ...withSeat(room, place, { shares: shares.with(-1, share) }), shared, turn };
}

/** Only the time limit loses a word. Otherwise it is taken back from those who had not finished it. */
export function closed(room: RoomProgress, isTimeUp: boolean): Change {
  function close(board: RoomBoard, isLost: boolean): RoomBoard {
    if (!isOpen(board)) return board;
    if (isLost) return after(board, { type: "time.expired" });
    return { match: board.before ?? board.match, before: null };
  }
  const seats = room.seats.map((seat) => ({
    ...seat,
    board: close(seat.board, isTimeUp && !seat.isRemoved),
  }));
  return { seats, shared: close(room.shared, isTimeUp) };
}
