import { clock } from "./clock.ts";

const HOUR_MS = 3_600_000;

/** A bucket holds `burst` tries, and fills again by `perSecond`. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const LIMITS = {
  rooms: 1_000,
  eventsInARoom: 250_000,
  connectionsToASeat: 4,
  /** A room is deleted this long after it last moved on, which for a finished one is its end. */
  lifeMs: 2 * HOUR_MS,
  /** A seat that has had no connection for this long is away. */
  graceMs: 15_000,
  /** For a socket. */
  requests: { burst: 100, perSecond: 50 },
  /** For a seat, so that a class behind one address can all come back at once. */
  returns: { burst: 20, perSecond: 0.5 },
  /** For an address. A right code costs nothing, so a whole school can join from one. */
  wrongCodes: { burst: 60, perSecond: 1 },
  newRooms: { burst: 60, perSecond: 0.2 },
} as const;

export class Bucket {
  private tries: number;
  private filledAt = clock.now();
  private readonly rate: Rate;

  constructor(rate: Rate) {
    this.rate = rate;
    this.tries = rate.burst;
  }

  get left(): number {
    const { burst, perSecond } = this.rate;
    this.tries = Math.min(burst, this.tries + ((clock.now() - this.filledAt) * perSecond) / 1000);
    this.filledAt = clock.now();
    return this.tries;
  }

  take(): boolean {
    if (this.left < 1) return false;
    this.tries -= 1;
    return true;
  }
}

/** A bucket for each address, or each seat. */
export class Buckets {
  private readonly buckets = new Map<string, Bucket>();
  private readonly rate: Rate;

  constructor(rate: Rate) {
    this.rate = rate;
  }

  of(owner: string): Bucket {
    const bucket = this.buckets.get(owner) ?? new Bucket(this.rate);
    this.buckets.set(owner, bucket);
    return bucket;
  }

  forgetFull(): void {
    for (const [owner, { left }] of this.buckets) {
      if (left >= this.rate.burst) this.buckets.delete(owner);
    }
  }
}
