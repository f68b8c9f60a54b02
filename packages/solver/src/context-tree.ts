/** The symbol between words. A key's symbol is its number plus one. */
export const BOUNDARY = 0;
const ROOT = 0;
const MAX_CONTEXT = 6;
/** What Kneser-Ney smoothing takes off a count of 0, 1, 2, and 3 or more. */
const DISCOUNTS = [0, 0.8, 1.3, 1.8];
/** An unlisted word is odder than the listed ones, so each letter of context is trusted less. */
const DOUBT_PER_LETTER = 0.04;
const FIRST_CAPACITY = 1024;

/** Some letters that came just before, and the places in the text where they did. */
interface Context {
  /** The places are `places[from]` up to, but not including, `places[to]`. */
  readonly from: number;
  readonly to: number;
  readonly length: number;
  /** The same context without its oldest symbol. */
  readonly parent: number;
  readonly oldest: number;
  isSorted: boolean;
}

/**
 * A letter n-gram model with interpolated Kneser-Ney smoothing. Nothing is learnt up front: a
 * context is counted when it is first reached, so an answer costs only the contexts that it uses.
 */
export class ContextTree {
  /** At `context * symbols + symbol`, the chance of that symbol next. It moves as the tree grows. */
  chances: Float32Array;
  private transitions: Int32Array;
  private readonly contexts: Context[] = [];
  private readonly children = new Map<number, number>();
  private readonly places: Int32Array;
  readonly symbols: number;
  /** At `older * symbols + next`, the last context in which that pair was counted, plus one. */
  private readonly pairsSeen: Int32Array;

  /** `text` starts and ends with a boundary. `prior` has a chance for each symbol. */
  constructor(
    private readonly text: Uint16Array,
    private readonly prior: readonly number[],
  ) {
    this.symbols = prior.length;
    this.chances = new Float32Array(FIRST_CAPACITY * this.symbols);
    this.transitions = new Int32Array(this.chances.length);
    this.pairsSeen = new Int32Array(this.symbols ** 2);
    this.places = new Int32Array(text.length - 1);
    for (let index = 0; index < this.places.length; index++) this.places[index] = index + 1;
    this.add({ from: 0, to: text.length - 1, length: 0, parent: -1, oldest: -1, isSorted: false });
  }

  /** How many numbers the tree has stored. */
  get size(): number {
    return this.contexts.length * this.symbols;
  }

  /** The context that knows only the last symbol. */
  afterOnly(symbol: number): number {
    return this.after(ROOT, symbol);
  }

  /** The longest known context once `symbol` has followed `context`. */
  after(context: number, symbol: number): number {
    const slot = context * this.symbols + symbol;
    const known = this.transitions[slot] ?? 0;
    if (known > 0) return known - 1;
    const { length, parent, oldest } = this.contexts[context] as Context;
    let next = context === ROOT ? ROOT : this.after(parent, symbol);
    if ((this.contexts[next] as Context).length === length) {
      next = this.extend(next, context === ROOT ? symbol : oldest);
    }
    this.transitions[slot] = next + 1;
    return next;
  }

  /** A context with one older symbol, or the same context if the text never has that. */
  private extend(parent: number, oldest: number): number {
    const context = this.contexts[parent] as Context;
    if (isLongest(context)) return parent;
    const slot = parent * this.symbols + oldest;
    let child = this.children.get(slot);
    if (child === undefined) {
      if (!context.isSorted) this.sort(context);
      const from = this.firstPlace(context, oldest);
      const to = this.firstPlace(context, oldest + 1);
      if (from === to) return parent;
      child = this.add({ from, to, length: context.length + 1, parent, oldest, isSorted: false });
      this.children.set(slot, child);
    }
    return child;
  }

  /** Groups a context's places by the symbol before it, so that each longer context is one run. */
  private sort(context: Context): void {
    const { text, places } = this;
    const { from, to, length } = context;
    const unsorted = places.slice(from, to);
    const cursors = new Array<number>(this.symbols).fill(0);
    for (let at = 0; at < unsorted.length; at++) {
      const older = text[(unsorted[at] ?? 0) - length - 1] ?? 0;
      cursors[older] = (cursors[older] ?? 0) + 1;
    }
    for (let symbol = 0, start = from; symbol < cursors.length; symbol++) {
      const count = cursors[symbol] ?? 0;
      cursors[symbol] = start;
      start += count;
    }
    for (let at = 0; at < unsorted.length; at++) {
      const place = unsorted[at] ?? 0;
      const older = text[place - length - 1] ?? 0;
      const cursor = cursors[older] ?? 0;
      places[cursor] = place;
      cursors[older] = cursor + 1;
    }
    context.isSorted = true;
  }

  private firstPlace({ from, to, length }: Context, older: number): number {
    let [low, high] = [from, to];
    while (low < high) {
      const middle = (low + high) >> 1;
      const symbol = this.text[(this.places[middle] ?? 0) - length - 1] ?? 0;
      if (symbol < older) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private add(context: Context): number {
    const id = this.contexts.push(context) - 1;
    if (this.size > this.chances.length) this.grow();
    const { chances, symbols } = this;
    const counts = this.count(context, id);
    const total = counts.reduce((sum, count) => sum + count, 0) || 1;
    const trust = 1 - DOUBT_PER_LETTER * Math.max(0, context.length - 1);
    let spare = 1;
    for (let symbol = 0; symbol < symbols; symbol++) {
      const count = counts[symbol] ?? 0;
      const own = (trust * (count - (DISCOUNTS[Math.min(count, 3)] ?? 0))) / total;
      counts[symbol] = own;
      spare -= own;
    }
    for (let symbol = 0; symbol < symbols; symbol++) {
      const shorter = id === ROOT ? this.prior[symbol] : chances[context.parent * symbols + symbol];
      chances[id * symbols + symbol] = (counts[symbol] ?? 0) + spare * (shorter ?? 0);
    }
    return id;
  }

  /** How often each symbol follows or, where longer contexts exist, in how many of those it does. */
  private count(context: Context, id: number): number[] {
    const { text, places, pairsSeen, symbols } = this;
    const counts = new Array<number>(symbols).fill(0);
    const countsAll = isLongest(context);
    for (let at = context.from; at < context.to; at++) {
      const place = places[at] ?? 0;
      const next = text[place] ?? 0;
      if (!countsAll) {
        const pair = (text[place - context.length - 1] ?? 0) * symbols + next;
        if (pairsSeen[pair] === id + 1) continue;
        pairsSeen[pair] = id + 1;
      }
      counts[next] = (counts[next] ?? 0) + 1;
    }
    return counts;
  }

  private grow(): void {
    const { chances, transitions } = this;
    this.chances = new Float32Array(chances.length * 2);
    this.chances.set(chances);
    this.transitions = new Int32Array(chances.length * 2);
    this.transitions.set(transitions);
  }
}

function isLongest({ length, oldest }: Context): boolean {
  return length === MAX_CONTEXT || oldest === BOUNDARY;
}
