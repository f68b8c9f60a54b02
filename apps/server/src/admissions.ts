import { excerpt, InputError, notice, unknownRuleIn } from "@hangman/engine";
import { Greeting, PROTOCOL_VERSION, type Rejection, tidyCode } from "@hangman/rooms";
import * as v from "valibot";
import { Buckets, LIMITS } from "./limits.ts";
import { digestOf, type Place, type Rooms } from "./rooms.ts";

/** A client that returns to its seat tries again after these. */
const PASSING = ["room-not-saved", "room-too-many-tries", "room-too-fast"];

export function rejectionFor(error: unknown): Rejection {
  const reason = error instanceof InputError ? error.notice : notice("room-not-saved");
  return { reason, mayPass: PASSING.includes(reason.code) };
}

/** Decides who gets a room or a seat. */
export class Admissions {
  private readonly wrongCodes = new Buckets(LIMITS.wrongCodes);
  private readonly newRooms = new Buckets(LIMITS.newRooms);
  private readonly returns = new Buckets(LIMITS.returns);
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
    const greeting = parsed.output;
    const { token, name } = greeting;
    if ("order" in greeting) {
      if (!this.newRooms.of(address).take()) throw new InputError("room-too-many-tries");
      // Digests are compared, so that the time taken tells nothing of the key.
      const isAllowed =
        !this.hostKey || digestOf(greeting.hostKey ?? "") === digestOf(this.hostKey);
      if (!isAllowed) throw new InputError("room-needs-key");
      return this.rooms.open(greeting.order, token, name);
    }
    const code = tidyCode(greeting.code);
    const room = await this.rooms.find(code);
    const tries = this.wrongCodes.of(address);
    const seat = room ? this.rooms.seatOf(room, token) : -1;
    if (seat >= 0 && !this.returns.of(`${code} ${seat}`).take())
      throw new InputError("room-too-fast");
    // Once an address has guessed too often, a right code is refused too, or that would show it.
    if (seat < 0 && tries.left < 1) throw new InputError("room-too-many-tries");
    if (room) return this.rooms.enter(room, token, name);
    tries.take();
    throw new InputError("room-unknown", { code: excerpt(code, 12) });
  }

  tidy(): void {
    for (const buckets of [this.wrongCodes, this.newRooms, this.returns]) buckets.forgetFull();
  }
}
