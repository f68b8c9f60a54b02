import { InputError, type Notice, notice } from "@hangman/engine";
import { admission, type Greeting, isAsking, type RoomSession, roomSession } from "@hangman/rooms";
import { perform, type RoomView, type Session } from "@hangman/session";
import { serverSite } from "./seats.ts";

const PAUSE_MS = 1_000;
const PASSING = ["room-unreachable", "room-not-saved", "room-too-many-tries"];
const SEAT_GONE = [
  "room-unknown",
  "room-no-seat",
  "room-gone",
  "room-expired",
  "room-closed",
  "room-removed",
  "room-seat-moved",
];

export const pause = (later: () => void): void =>
  void setTimeout(later, PAUSE_MS * (0.5 + Math.random()));

/** Whether the same greeting is worth sending again. */
export const mayPass = ({ code }: Notice): boolean => PASSING.includes(code);

export const endsSeat = ({ code }: Notice): boolean => SEAT_GONE.includes(code);

/** The service worker leaves a HEAD request to the network. */
async function isReachable(site: string): Promise<boolean> {
  const answer = await fetch(site, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  return answer !== undefined && answer.status < 500;
}

/** Throws an InputError that says why there is no seat. `onAsked` hears that it is up to the host. */
export async function enter(
  greeting: Greeting,
  onAsked: (session: Session) => void,
): Promise<[RoomSession, RoomView]> {
  const site = serverSite();
  // The socket library is not kept offline, and a browser may never retry a script that has failed.
  if (!(await isReachable(site))) throw new InputError("room-unreachable");
  const session = await roomSession({ site, greeting, pause }).catch(() => {
    throw new InputError("page-unreachable");
  });
  if (isAsking(await perform(session))) onAsked(session);
  const { room, feedback } = await admission(session);
  if (room) return [session, room];
  session.stop();
  throw new InputError(feedback ?? notice("room-unreachable"));
}
