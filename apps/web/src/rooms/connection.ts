import { InputError, type Notice, notice } from "@hangman/engine";
import { type Greeting, roomSession } from "@hangman/rooms";
import { perform, type RoomView, type Session } from "@hangman/session";
import { serverSite } from "./seats.ts";

const PAUSE_MS = 1_500;
const PASSING = ["room-unreachable", "room-not-saved", "room-too-many-tries"];
const SEAT_GONE = [
  "room-unknown",
  "room-no-seat",
  "room-gone",
  "room-expired",
  "room-closed",
  "room-removed",
];

export const pause = (later: () => void): void => void setTimeout(later, PAUSE_MS);

/** Whether the same greeting is worth sending again. */
export const mayPass = ({ code }: Notice): boolean => PASSING.includes(code);

export const endsSeat = ({ code }: Notice): boolean => SEAT_GONE.includes(code);

/** Throws an InputError that says why there is no seat. */
export async function enter(greeting: Greeting): Promise<[Session, RoomView]> {
  const session = await roomSession({ site: serverSite(), greeting, pause }).catch(() => {
    throw new InputError("page-unreachable");
  });
  const { room, feedback } = await perform(session);
  if (room) return [session, room];
  session.stop();
  throw new InputError(feedback ?? notice("room-unreachable"));
}
