import { Memo } from "./memo.ts";
import { commonestBit, MAX_KEYS, type Splitter } from "./splitter.ts";

/** Letters compared for the move at hand, and for each move after it. */
const FIRST_WIDTH = 16;
const LATER_WIDTH = 6;
/** A later letter is skipped if it is this much rarer than the commonest. */
const MIN_SHARE = 0.3;
const MAX_DETOURS = 8;
const MIN_FINALISTS = 5;
/** Effort is counted in words visited, not in time, so that every machine gives the same answer. */
const EFFORT_PER_WORD = 10_000;
const MAX_EFFORT = 2_000_000;
const EFFORT_PER_SET = 8;

interface Trial {
  readonly bit: number;
  readonly losses: number;
}

/**
 * Finds the letter that loses the fewest words, by limited discrepancy search: a game is played out
 * with the commonest letter, but for a few detours. Each pass allows one detour more.
 */
export class Planner {
  private readonly memo = new Memo();
  private readonly countsByDepth = Array.from(
    { length: MAX_KEYS + 1 },
    () => new Int32Array(MAX_KEYS),
  );
  private effortLeft = 0;

  /** The best of the `untried` bits, or undefined if none of them is in any of the words. */
  choose(
    splitter: Splitter,
    words: readonly number[],
    untried: number,
    chances: number,
  ): number | undefined {
    const set = splitter.load(words);
    const counts = new Int32Array(MAX_KEYS);
    const occurring = splitter.count(set, untried, counts);
    let bits = commonestBits(occurring, counts);
    const isFree = counts[bits[0] ?? 0] === words.length;
    if (isFree || chances <= 0) return bits[0];

    // What an earlier move left in the memo would make this answer depend on that move.
    this.memo.clear();
    this.effortLeft = Math.min(MAX_EFFORT, EFFORT_PER_WORD * words.length);
    for (let detours = 0; detours <= MAX_DETOURS && bits.length > 1; detours++) {
      const trials: Trial[] = [];
      for (const bit of bits) {
        if (this.effortLeft <= 0) break;
        const losses = this.lossesAfter(splitter, set, bit, occurring, chances, detours, 0);
        if (losses === 0) return bit;
        trials.push({ bit, losses });
      }
      if (trials.length === 0) break;
      bits = finalists(trials, detours);
    }
    return bits[0];
  }

  /** The words lost by guessing `bit` next. It stops counting once they are `enough`. */
  private lossesAfter(
    splitter: Splitter,
    set: number,
    bit: number,
    untried: number,
    chances: number,
    detours: number,
    depth: number,
    enough = splitter.sizeOf(set),
  ): number {
    this.effortLeft -= splitter.sizeOf(set);
    const missing = splitter.split(set, bit);
    const rest = untried & ~(1 << bit);
    let losses = this.fewestLosses(splitter, missing, rest, chances - 1, detours, depth);
    let family = splitter.after(missing);
    for (; family < splitter.top && losses < enough; family = splitter.after(family)) {
      losses += this.fewestLosses(splitter, family, rest, chances, detours, depth);
    }
    splitter.top = missing;
    return losses;
  }

  /** The fewest words of a set that any line of play found so far loses. */
  private fewestLosses(
    splitter: Splitter,
    set: number,
    untried: number,
    chances: number,
    detours: number,
    depth: number,
  ): number {
    const size = splitter.sizeOf(set);
    if (chances === 0) return size;
    // Each miss rules out a word, so these are all won.
    if (size <= chances) return 0;

    const { memo } = this;
    const key = splitter.hash(set, chances);
    const known = memo.find(key);
    let best = known < 0 ? size : memo.lossesAt(known);
    if (known >= 0 && (memo.detoursAt(known) >= detours || best === 0 || this.effortLeft <= 0)) {
      return best;
    }

    this.effortLeft -= size + EFFORT_PER_SET;
    const counts = this.countsByDepth[depth] as Int32Array;
    const occurring = splitter.count(set, untried, counts);
    if (occurring === 0) return 0;
    const most = counts[commonestBit(occurring, counts)] ?? 0;
    // A letter that is in every word costs nothing, so no other needs a look.
    const width = detours === 0 || most === size ? 1 : LATER_WIDTH;
    for (let rank = 0, left = occurring; rank < width && left !== 0 && best > 0; rank++) {
      const bit = commonestBit(left, counts);
      const hits = counts[bit] ?? 0;
      const isHopeless = hits < most * MIN_SHARE || (chances === 1 && size - hits >= best);
      if (rank > 0 && (isHopeless || this.effortLeft <= 0)) break;
      const detoursLeft = rank === 0 ? detours : detours - 1;
      const losses = this.lossesAfter(
        splitter,
        set,
        bit,
        occurring,
        chances,
        detoursLeft,
        depth + 1,
        best,
      );
      best = Math.min(best, losses);
      left &= ~(1 << bit);
    }
    memo.store(key, best, detours);
    return best;
  }
}

function commonestBits(bits: number, counts: Int32Array): number[] {
  const ranked: number[] = [];
  for (let left = bits; left !== 0 && ranked.length < FIRST_WIDTH; ) {
    const bit = commonestBit(left, counts);
    ranked.push(bit);
    left &= ~(1 << bit);
  }
  return ranked;
}

/** The letters that a deeper pass might still prove best, best first. Each pass keeps fewer. */
function finalists(trials: readonly Trial[], detours: number): number[] {
  const ranked = trials.toSorted((one, other) => one.losses - other.losses);
  const withinReach = (ranked[0]?.losses ?? 0) * (1 + 0.2 / (detours + 1)) + 2;
  return ranked
    .filter(({ losses }) => losses <= withinReach)
    .slice(0, Math.max(MIN_FINALISTS, FIRST_WIDTH >> (detours + 1)))
    .map(({ bit }) => bit);
}
