import { setTimeout as sleep } from "node:timers/promises";
import { excerpt, InputError, notice, unknownRuleIn } from "@hangman/engine";
import { Greeting, PROTOCOL_VERSION, type Rejection, tidyCode } from "@hangman/rooms";
import * as v from "valibot";
import { LIMITS, Limit } from "./limits.ts";
import type { LiveRoom } from "./live-room.ts";
import { passOf } from "./pass.ts";
import { digestOf, type Place, type Rooms } from "./rooms.ts";

/** A client tries again after these. */
const PASSING = ["room-not-saved", "room-too-many-tries", "room-too-fast", "room-asked"];
const SLOWED_KEY_MS = 1_000;

export function rejectionFor(error: unknown): Rejection {
  const reason = error instanceof InputError ? error.notice : notice("room-not-saved");
  return { reason, mayPass: PASSING.includes(reason.code) };
}

/** Decides who gets a room or a seat. A class shares an address, so no limit may shut one out. */
export class Admissions {
  private readonly wrongCodes = new Limit(LIMITS.wrongCodes);
  private readonly floodOfCodes = new Limit(LIMITS.floodOfCodes);
  private readonly wrongKeys = new Limit(LIMITS.wrongKeys);
  private readonly newRooms = new Limit(LIMITS.newRooms);
  private readonly returns = new Limit(LIMITS.returns);
  /** Those from which somebody has been let in. */
  private readonly addressesIn = new WeakMap<LiveRoom, Set<string>>();
  private readonly rooms: Rooms;
  private readonly hostKey: string | undefined;

  constructor(rooms: Rooms, hostKey: string | undefined) {
    this.rooms = rooms;
    this.hostKey = hostKey;
  }

  /** Throws an InputError that says why not. */
  async admit(auth: Record<string, unknown>, address: string): Promise<Place> {
    if (auth.version !== PROTOCOL_VERSION) throw new InputError("room-other-version");
    const parsed = v.safeParse(Greeting, auth);
    if (!parsed.success) throw new InputError(unknownRuleIn(parsed.issues) ?? "room-bad-message");
    const place = await this.placeFor(parsed.output, address);
    this.addressesIn.set(place.room, (this.addressesIn.get(place.room) ?? new Set()).add(address));
    return place;
  }

  private async placeFor(greeting: Greeting, address: string): Promise<Place> {
    const { token, name } = greeting;
    if ("order" in greeting) {
      if (!(await this.isHostKey(greeting.hostKey ?? "", address)))
        throw new InputError("room-needs-key");
      if (!(await this.newRooms.take(address))) throw new InputError("room-too-many-tries");
      return this.rooms.open(greeting.order, token, name);
    }
    const code = tidyCode(greeting.code);
    const room = await this.rooms.find(code);
    if (!room) throw await this.wrongCode(code, address);
    const seat = this.rooms.seatOf(room, token);
    if (seat < 0) await this.checkTries(room, address, greeting.pass);
    else if (!(await this.returns.take(`${code} ${seat}`))) throw new InputError("room-too-fast");
    return { room, seat: await room.enter(digestOf(token), name, greeting.isWaiting === true) };
  }

  /** Guessing only slows the answer, as the teacher may share the guesser's address. */
  async isHostKey(given: string, address: string): Promise<boolean> {
    if (!this.hostKey) return true;
    if (await this.wrongKeys.isSpent(address)) await sleep(SLOWED_KEY_MS);
    // Digests are compared, so that the time taken tells nothing of the key.
    if (digestOf(given) === digestOf(this.hostKey)) return true;
    await this.wrongKeys.take(address);
    return false;
  }

  private async wrongCode(code: string, address: string): Promise<InputError> {
    await this.floodOfCodes.take(address);
    return (await this.wrongCodes.take(address))
      ? new InputError("room-unknown", { code: excerpt(code, 12) })
      : new InputError("room-too-many-tries");
  }

  /** Once an address has guessed too often, a right code is refused too, or that would show it. */
  private async checkTries(room: LiveRoom, address: string, pass?: string): Promise<void> {
    if (pass === passOf(room.log.room)) return;
    const limit = this.addressesIn.get(room)?.has(address) ? this.floodOfCodes : this.wrongCodes;
    if (await limit.isSpent(address)) throw new InputError("room-too-many-tries");
  }
}
