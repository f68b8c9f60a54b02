import {
  HOST,
  HostCommand,
  hostsEvent,
  InputError,
  parseWish,
  type Room,
  type RoomEvent,
  roundAt,
} from "@hangman/engine";
import type { Request } from "@hangman/rooms";
import { duelSetup } from "@hangman/session";
import * as v from "valibot";
import { isFitForClass } from "./classroom.ts";

function moving(room: Room, seat: number, typed: string, at: number): RoomEvent {
  const { round, isWatching } = roundAt(room, seat);
  if (!round || isWatching || !room.hasTag("playing")) throw new InputError("room-no-board");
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
    setup: { ...setup, art: duel.picture, rules: { ...setup.rules, noAdvice: true } },
  };
}

/** The event that a seat's request would be, or null if it asks for what already is. Throws an InputError. */
export function eventFor(
  room: Room,
  seat: number,
  { command, serial }: Request,
  at: number,
): RoomEvent | null {
  if (command.type === "move" || command.type === "set-word") {
    if (serial !== room.context.serial) throw new InputError("room-too-late");
    if (command.type === "move") return moving(room, seat, command.typed, at);
    return setting(room, seat, command.word, command.clue ?? "", at);
  }
  if (seat !== HOST) throw new InputError("room-host-only");
  if (!v.is(HostCommand, command)) throw new InputError("not-now");
  return hostsEvent(room, command, serial, at);
}
