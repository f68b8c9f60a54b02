import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory } from "rate-limiter-flexible";

const HOUR_MS = 3_600_000;

export interface Rate {
  readonly tries: number;
  readonly seconds: number;
}

export const LIMITS = {
  rooms: 1_000,
  eventsInARoom: 250_000,
  connectionsToASeat: 4,
  /** A room is deleted this long after it last moved on, which for a finished one is its end. */
  lifeMs: 2 * HOUR_MS,
  /** Long enough for other servers to read that it was closed. */
  closedLifeMs: 60_000,
  /** For a socket. */
  requests: { tries: 100, seconds: 2 },
  /** For a seat, so that a class behind one address can all come back at once. */
  returns: { tries: 20, seconds: 20 },
  /** For an address. A right code costs nothing, so a whole school can join from one. */
  wrongCodes: { tries: 20, seconds: 20 },
  /** Only past this are the rooms that an address is in already shut to it too. */
  floodOfCodes: { tries: 50, seconds: 1 },
  wrongKeys: { tries: 5, seconds: 60 },
  newRooms: { tries: 60, seconds: 300 },

  boxes: 2_500,
  resultsInABox: 2_000,
  bytesInABox: 4_000_000,
  bytesInAResult: 64_000,
  /** From its last result, or else from its opening. */
  boxLifeMs: 90 * 24 * HOUR_MS,
  boxesAtOnce: 100,
  /** For an address, like the two below. It lets 300 pupils each try several times. */
  handIns: { tries: 1_500, seconds: 60 },
  newBoxes: { tries: 60, seconds: 300 },
  collections: { tries: 300, seconds: 60 },
} as const;

/** Counts the tries of each address, seat or socket. */
export class Limit {
  private readonly counts: RateLimiterMemory;

  constructor({ tries, seconds }: Rate) {
    this.counts = new RateLimiterMemory({ points: tries, duration: seconds });
  }

  /** False if this try is one too many. */
  async take(owner: string): Promise<boolean> {
    return (await this.counts.penalty(owner)).consumedPoints <= this.counts.points;
  }

  async isSpent(owner: string): Promise<boolean> {
    const count = await this.counts.get(owner);
    return count !== null && count.remainingPoints === 0 && count.msBeforeNext > 0;
  }
}

/** Whom a request counts against. Behind a proxy, the last address in X-Forwarded-For is its word. */
export function addressOf({ socket, headers }: IncomingMessage, isBehindProxy = false): string {
  const last = `${headers["x-forwarded-for"] ?? ""}`.split(",").at(-1) ?? "";
  // Some proxies add the port, which is new for each connection.
  const forwarded = last.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  const text = isBehindProxy && ipaddr.isValid(forwarded) ? forwarded : socket.remoteAddress;
  const address = ipaddr.process(text ?? "::");
  // One line to the internet has every IPv6 address that starts with the same 64 bits.
  return address.toByteArray().slice(0, 8).join(".");
}
