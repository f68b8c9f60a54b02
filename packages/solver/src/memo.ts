const SLOTS = 1 << 17;

/** A search's results by hash, in a table of fixed size where a newcomer takes over its slot. */
export class Memo {
  private readonly keys = new Float64Array(SLOTS);
  private readonly losses = new Int32Array(SLOTS);
  private readonly detours = new Uint8Array(SLOTS);
  /** A slot counts only if it was filled in this era, which makes clearing free. */
  private readonly eras = new Int32Array(SLOTS);
  private era = 1;

  clear(): void {
    this.era++;
  }

  /** The slot that holds `key`, or -1. */
  find(key: number): number {
    const slot = key & (SLOTS - 1);
    return this.eras[slot] === this.era && this.keys[slot] === key ? slot : -1;
  }

  lossesAt(slot: number): number {
    return this.losses[slot] ?? 0;
  }

  detoursAt(slot: number): number {
    return this.detours[slot] ?? 0;
  }

  store(key: number, losses: number, detours: number): void {
    const slot = key & (SLOTS - 1);
    this.keys[slot] = key;
    this.losses[slot] = losses;
    this.detours[slot] = detours;
    this.eras[slot] = this.era;
  }
}
