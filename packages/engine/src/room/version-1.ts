// A log of version 1 was written under other rules: a seat that was slow counted as away, and one
// that was away lost its word and its turn to set one. Its events keep the effects that they had.
import { HOST, type RoomEvent } from "./events.ts";
import { type Room, roomChart } from "./machine.ts";
import { left } from "./seating.ts";
import { type Change, isAway, isOpen, isPlayer, isShared, type Seat } from "./seats.ts";
import { nextTurn } from "./turns.ts";

const changed = (room: Room, change: Change): Room =>
  ({ ...room, context: { ...room.context, ...change } }) as Room;
const tried = (room: Room, event: RoomEvent): Room => roomChart.step(room, event) ?? room;

const placesOf = ({ context: { seats } }: Room, test: (seat: Seat) => boolean): number[] =>
  seats.flatMap((seat, place) => (isPlayer(seat) && test(seat) ? [place] : []));
const guessers = (room: Room): number[] => placesOf(room, ({ board }) => isOpen(board));

function conceded(room: Room, at: number): Room {
  const move = { type: "round.conceded" } as const;
  return guessers(room).reduce(
    (before, seat) => tried(before, { type: "move.made", seat, move, at }),
    room,
  );
}

/** Once somebody had finished, nobody waited for those who were away. */
function isAbandoned(room: Room): boolean {
  const hasFinished = ({ board }: Seat): boolean => board.before !== null && !isOpen(board);
  const isGuessing = (seat: Seat): boolean => isOpen(seat.board) && !isAway(seat);
  return placesOf(room, hasFinished).length > 0 && placesOf(room, isGuessing).length === 0;
}

function stepWord(room: Room, event: RoomEvent): Room | null {
  const { at } = event;
  const markedAway = (places: number[]): Room => changed(room, left(room.context, places, at));
  if (event.type === "word.closed" && event.cause === "idle")
    return conceded(markedAway(guessers(room)), at);
  const before = event.type === "turn.passed" ? markedAway([room.context.turn ?? -1]) : room;
  const next = roomChart.step(before, event);
  if (!next) return null;
  if (!isShared(next.context)) return isAbandoned(next) ? conceded(next, at) : next;
  // A new word passed the turn on, whether or not it had been taken.
  return event.type === "word.called" ? changed(next, { turn: nextTurn(room.context) }) : next;
}

/** The setter was whoever was next and not away, until the words were as many as the players. */
function stepDuel(room: Room, event: RoomEvent): Room | null {
  // With words to spare, the chart leaves it to this function to end the match.
  let next = stepWord(changed(room, { setters: [HOST, HOST] }), event);
  if (!next || next.hasTag("lobby")) return next && changed(next, { setters: null });
  if (event.type === "word.called" || event.type === "turn.passed")
    next = changed(next, { turn: nextTurn({ ...next.context, turn: room.context.turn }) });
  const { rules, position, turn } = next.context;
  const players = placesOf(next, () => true);
  const length = Math.max(0, (rules.duel?.rounds ?? Math.max(2, players.length)) - position);
  if (length === 0 && next.hasTag("between"))
    next = tried(next, { type: "match.ended", at: event.at });
  const first = players.indexOf(turn ?? -1) + (next.hasTag("setting") ? 0 : 1);
  const setters = Array.from({ length }, (_, step) => players.at((first + step) % players.length));
  return changed(next, { setters: setters.map((place) => place ?? HOST) });
}

/** As `roomChart.step`, for a record of version 1. */
export function stepVersion1(room: Room, event: RoomEvent): Room | null {
  return room.context.rules.duel ? stepDuel(room, event) : stepWord(room, event);
}
