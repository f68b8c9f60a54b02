import { type Change, isAway, isPlayer, type RoomProgress, type Seat } from "./seats.ts";

/** The next player round the table who is connected or, if nobody is, the next one at all. */
export function nextTurn({ seats, turn }: RoomProgress): number | null {
  const order = seats.map((_, step) => ((turn ?? -1) + 1 + step) % seats.length);
  const players = order.filter((place) => isPlayer(seats[place] as Seat));
  return players.find((place) => !isAway(seats[place] as Seat)) ?? players[0] ?? null;
}

/** A new word begins with whoever was next when the last one ended. */
export function firstTurn(room: RoomProgress): number | null {
  return nextTurn({ ...room, turn: (room.turn ?? 0) - 1 });
}

/** Everyone sets one word, or they go round until there are as many as the host asked for. */
function drawnSetters({ rules, seats }: RoomProgress): number[] {
  const players = [...seats.keys()].filter((place) => isPlayer(seats[place] as Seat));
  const length = rules.duel?.rounds ?? Math.max(2, players.length);
  return Array.from({ length }, (_, index) => players[index % players.length] ?? 0);
}

/** A removed player's words are dropped, so that the others' turns stay equal. */
function settersLeft(room: RoomProgress): number[] {
  return (room.setters ?? drawnSetters(room)).filter((place) => !room.seats[place]?.isRemoved);
}

export function totalWords(room: RoomProgress): number {
  return room.rules.duel ? room.position + settersLeft(room).length : room.rules.deck.length;
}

export function setterCalled(room: RoomProgress): Change {
  return { setters: room.setters ?? drawnSetters(room), turn: settersLeft(room)[0] ?? null };
}

export function withoutSetter({ setters, turn }: RoomProgress): number[] {
  const place = setters?.indexOf(turn ?? -1);
  return setters?.filter((_, index) => index !== place) ?? [];
}

/** One who is passed over sets their word last. Only if nobody else has one to set is it dropped. */
export function setterPassed(room: RoomProgress): Change {
  const rest = withoutSetter(room);
  const other = settersLeft(room).find((place) => place !== room.turn);
  if (other === undefined || room.turn === null) return { setters: rest };
  return { setters: [...rest, room.turn], turn: other };
}
