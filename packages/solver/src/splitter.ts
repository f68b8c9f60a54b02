import type { Shelf } from "./shelf.ts";

/** A set of keys is one 32-bit integer, so a larger alphabet is searched by its commonest keys. */
export const MAX_KEYS = 32;

/**
 * Splits sets of a shelf's words by what a guess would show. It is the inner loop of every search,
 * so it allocates nothing: a set is a run of `stack`, and a key is known by its bit.
 */
export class Splitter {
  /** The key that each bit stands for, in the alphabet's order. */
  readonly keys: readonly number[];
  /** Runs of words. Each starts with its length, and a set is the index of that length. */
  readonly stack: Int32Array;
  /** Where the next run goes. Whoever splits a set puts this back afterwards. */
  top = 0;
  private readonly bitsOfWord: Int32Array;
  /** At `bit * words + word`: a number shared by the words that show the same, or 0 for a miss. */
  private readonly families: Int32Array;
  /** Scratch space for `split`. */
  private readonly familyCursors: Int32Array;
  private readonly familiesMet: Int32Array;

  constructor(shelf: Shelf) {
    const size = shelf.texts.length;
    this.keys = commonestKeys(shelf);
    this.bitsOfWord = new Int32Array(size);
    this.families = new Int32Array(size * this.keys.length);
    this.familyCursors = new Int32Array(this.numberFamilies(shelf) + 1);
    this.familiesMet = new Int32Array(size + 1);
    // Each guess on the way down copies its set once, with at most one length for each word.
    this.stack = new Int32Array((2 * size + 2) * (this.keys.length + 2));
  }

  private numberFamilies({ glyphs, width, keys, texts }: Shelf): number {
    const bitsOfGlyph = keys.map((own) =>
      own.map((key) => this.keys.indexOf(key)).filter((bit) => bit >= 0),
    );
    // A family is a smaller family with one more cell shown.
    const numbers = new Map<number, number>();
    for (let word = 0; word < texts.length; word++) {
      for (let cell = 0; cell < width; cell++) {
        const glyph = glyphs[word * width + cell] ?? 0;
        for (const bit of bitsOfGlyph[glyph] ?? []) {
          const slot = bit * texts.length + word;
          const step = ((this.families[slot] ?? 0) * width + cell) * keys.length + glyph;
          if (!numbers.has(step)) numbers.set(step, numbers.size + 1);
          this.families[slot] = numbers.get(step) ?? 0;
          this.bitsOfWord[word] = (this.bitsOfWord[word] ?? 0) | (1 << bit);
        }
      }
    }
    return numbers.size;
  }

  /** Empties the stack and puts one set on it. */
  load(words: readonly number[]): number {
    this.stack[0] = words.length;
    this.stack.set(words, 1);
    this.top = words.length + 1;
    return 0;
  }

  sizeOf(set: number): number {
    return this.stack[set] ?? 0;
  }

  /** The set that follows this one on the stack. */
  after(set: number): number {
    return set + 1 + (this.stack[set] ?? 0);
  }

  bitsWhere(test: (key: number) => boolean): number {
    return this.keys.reduce((bits, key, bit) => (test(key) ? bits | (1 << bit) : bits), 0);
  }

  /** A 52-bit fingerprint of a set and a small number. */
  hash(set: number, salt: number): number {
    const { stack } = this;
    let low = salt;
    let high = ~salt << 20;
    for (let at = set + 1, end = this.after(set); at < end; at++) {
      const word = stack[at] ?? 0;
      low = Math.imul((low ^ (low >>> 15)) + 0x3c6ef372, 0x9e3779b1) ^ word;
      high = Math.imul((high ^ (high >>> 13)) + word, 0x85ebca6b);
    }
    return (high >>> 12) * 2 ** 32 + (low >>> 0);
  }

  /** Fills `counts` with how many words hold each `untried` key. Returns the keys that occur. */
  count(set: number, untried: number, counts: Int32Array): number {
    const { stack, bitsOfWord } = this;
    for (let bit = 0; bit < MAX_KEYS; bit++) counts[bit] = 0;
    let occurring = 0;
    for (let at = set + 1, end = this.after(set); at < end; at++) {
      const word = stack[at] ?? 0;
      let bits = (bitsOfWord[word] ?? 0) & untried;
      occurring |= bits;
      for (; bits !== 0; bits &= bits - 1) {
        const bit = lowestBit(bits);
        counts[bit] = (counts[bit] ?? 0) + 1;
      }
    }
    return occurring;
  }

  /** Pushes the words that miss, which may be none, and then each family. Returns the first set. */
  split(set: number, bit: number): number {
    const { stack, families, familyCursors: cursors, familiesMet: met } = this;
    const row = bit * this.bitsOfWord.length;
    const end = this.after(set);
    // A counting sort. First each family's cursor counts its words; family 0 is the misses.
    let metCount = 1;
    for (let at = set + 1; at < end; at++) {
      const family = families[row + (stack[at] ?? 0)] ?? 0;
      const size = cursors[family] ?? 0;
      cursors[family] = size + 1;
      if (size === 0 && family !== 0) met[metCount++] = family;
    }
    // Then it points at where the family's next word goes.
    const first = this.top;
    let top = first;
    for (let index = 0; index < metCount; index++) {
      const family = met[index] ?? 0;
      const size = cursors[family] ?? 0;
      stack[top] = size;
      cursors[family] = top + 1;
      top += size + 1;
    }
    for (let at = set + 1; at < end; at++) {
      const word = stack[at] ?? 0;
      const family = families[row + word] ?? 0;
      const place = cursors[family] ?? 0;
      stack[place] = word;
      cursors[family] = place + 1;
    }
    for (let index = 0; index < metCount; index++) cursors[met[index] ?? 0] = 0;
    this.top = top;
    return first;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The one of `bits` with the highest count. A tie goes to the earlier letter. */
export function commonestBit(bits: number, counts: Int32Array): number {
  let best = lowestBit(bits);
  for (let rest = bits & (bits - 1); rest !== 0; rest &= rest - 1) {
    const bit = lowestBit(rest);
    if ((counts[bit] ?? 0) > (counts[best] ?? 0)) best = bit;
  }
  return best;
}

function commonestKeys({ uses }: Shelf): number[] {
  return [...uses.keys()]
    .sort((one, other) => (uses[other] ?? 0) - (uses[one] ?? 0))
    .slice(0, MAX_KEYS)
    .sort((one, other) => one - other);
}
