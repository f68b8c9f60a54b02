import {
  cleanText,
  excerpt,
  InputError,
  parseWish,
  type Room,
  type RoomEvent,
  roundAt,
} from "@hangman/engine";
import type { Request } from "@hangman/rooms";
import { type Command, duelSetup } from "@hangman/session";
import { isFitForClass } from "./classroom.ts";

function hosting(room: Room, command: Command, at: number): RoomEvent | null {
  switch (command.type) {
    case "start":
    case "next":
      // A second tap must not cost a word.
      return room.matches("playing") || room.matches("setting")
        ? null
        : { type: "word.called", at };
    case "skip":
      return room.matches("setting")
        ? { type: "turn.passed", at }
        : { type: "word.closed", cause: "skip", at };
    case "end":
      return { type: room.matches("finished") ? "room.closed" : "match.ended", at };
    case "lock":
      return { type: "door.set", isLocked: command.isLocked, at };
    case "remove": {
      const wanted = cleanText(command.name);
      const seat = room.context.seats.findIndex(
        ({ name, isRemoved }) => !isRemoved && name?.toLowerCase() === wanted.toLowerCase(),
      );
      if (seat < 0) throw new InputError("room-no-such-name", { name: excerpt(wanted) });
      return { type: "seat.removed", seat, at };
    }
    default:
      throw new InputError("not-now");
  }
}

function moving(room: Room, seat: number, typed: string, at: number): RoomEvent {
  const { round, isWatching } = roundAt(room, seat);
  if (!round || isWatching || !room.matches("playing")) throw new InputError("room-no-board");
  const move = parseWish(typed, round);
  if (move.type === "advice.wanted") throw new InputError("no-advice");
  // On a shared board, a wrong answer is shown to all.
  const isSeen = room.context.rules.mode === "together" && move.type === "answer.tried";
  if (isSeen && !isFitForClass(move.answer, round.lang)) throw new InputError("room-unfit-text");
  return { type: "move.made", seat, move, at };
}

function setting(room: Room, seat: number, word: string, clue: string, at: number): RoomEvent {
  const { duel } = room.context.rules;
  if (!duel) throw new InputError("not-now");
  const setup = duelSetup(duel, word.slice(0, 1_000), clue.slice(0, 500));
  if (![word, clue].every((text) => isFitForClass(text.slice(0, 1_000), duel.lang)))
    throw new InputError("room-unfit-text");
  return {
    type: "word.set",
    seat,
    at,
    setup: { ...setup, rules: { ...setup.rules, noAdvice: true } },
  };
}

/** The event that a seat's request would be, or null if it asks for what already is. Throws an InputError. */
export function eventFor(
  room: Room,
  seat: number,
  { command, serial }: Request,
  at: number,
): RoomEvent | null {
  const isStale = serial !== room.context.serial;
  if (command.type === "move" || command.type === "set-word") {
    if (isStale) throw new InputError("room-too-late");
    if (command.type === "move") return moving(room, seat, command.typed, at);
    return setting(room, seat, command.word, command.clue ?? "", at);
  }
  if (seat !== 0) throw new InputError("room-host-only");
  return isStale && ["start", "next", "skip"].includes(command.type)
    ? null
    : hosting(room, command, at);
}
