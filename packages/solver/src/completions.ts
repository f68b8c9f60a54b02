import { BOUNDARY, type ContextTree } from "./context-tree.ts";

type Symbols = readonly number[];

/**
 * Ways to fill in a word, found cell by cell. Row `n` of each array holds the ways to fill the first
 * `n` cells. The arrays are reused, since one object for each way would flood the heap.
 */
export class Completions {
  private beam = 0;
  private rowSize = 0;
  private symbols = new Uint16Array(0);
  private parents = new Int32Array(0);
  private contexts = new Int32Array(0);
  private weights = new Float64Array(0);

  /**
   * For each symbol, the chance that it is in a word whose cells may hold the given symbols. `beam`
   * is about how many ways are followed at once.
   */
  symbolChances(tree: ContextTree, cells: readonly Symbols[], beam: number): number[] {
    this.beam = beam;
    // Each way that is kept carries at least one of the beam's shares, give or take rounding.
    this.rowSize = beam + 2;
    const steps = [...cells, [BOUNDARY]];
    this.reserve((steps.length + 1) * this.rowSize);
    this.contexts[0] = tree.afterOnly(BOUNDARY);
    this.weights[0] = 1;
    const outlooks = outlooksOf(tree, steps);
    let count = 1;
    steps.forEach((options, step) => {
      count = this.advance(tree, step * this.rowSize, count, options, outlooks[step] ?? []);
    });
    return this.tally(steps.length * this.rowSize, count, tree.symbols);
  }

  private reserve(size: number): void {
    if (size <= this.weights.length) return;
    this.symbols = new Uint16Array(size);
    this.parents = new Int32Array(size);
    this.contexts = new Int32Array(size);
    this.weights = new Float64Array(size);
  }

  /**
   * Fills the next row, and returns its length. Likely ways are all kept. Unlikely ones pool their
   * weight, and one is kept for each share in the pool: unlike dropping them, that biases no odds.
   */
  private advance(
    tree: ContextTree,
    row: number,
    count: number,
    options: Symbols,
    outlook: readonly number[],
  ): number {
    const { symbols, parents, contexts, weights } = this;
    let total = 0;
    for (let way = row; way < row + count; way++) {
      total += (weights[way] ?? 0) * chanceAhead(tree, contexts[way] ?? 0, options, outlook);
    }
    let next = row + this.rowSize;
    let pool = 0;
    let pooled = 0;
    let due = jitter(row);
    for (let way = row; way < row + count; way++) {
      const context = contexts[way] ?? 0;
      const scale = ((weights[way] ?? 0) * this.beam) / total;
      const { chances } = tree;
      for (let option = 0; option < options.length; option++) {
        const symbol = options[option] ?? 0;
        const ahead = outlook[symbol] ?? 0;
        const share = scale * (chances[context * outlook.length + symbol] ?? 0) * ahead;
        if (share < 1) {
          pool += share;
          if (pool < due) continue;
          due = ++pooled + jitter(row + pooled);
        }
        symbols[next] = symbol;
        parents[next] = way;
        contexts[next] = tree.after(context, symbol);
        weights[next++] = Math.max(share, 1) / ahead;
      }
    }
    return next - row - this.rowSize;
  }

  private tally(row: number, count: number, symbolCount: number): number[] {
    const { symbols, parents, weights } = this;
    const sums = new Array<number>(symbolCount).fill(0);
    const lastCounted = new Array<number>(symbolCount).fill(-1);
    let total = 0;
    for (let way = row; way < row + count; way++) {
      const weight = weights[way] ?? 0;
      total += weight;
      for (let part = way; part > 0; part = parents[part] ?? 0) {
        const symbol = symbols[part] ?? 0;
        if (lastCounted[symbol] !== way) sums[symbol] = (sums[symbol] ?? 0) + weight;
        lastCounted[symbol] = way;
      }
    }
    return sums.map((sum) => sum / total);
  }
}

/** From 0 to 1, fixed but irregular: an even stride would pick the same letter again and again. */
function jitter(index: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** For each step and symbol, how well the rest can follow, judged by pairs of letters alone. */
function outlooksOf(tree: ContextTree, steps: readonly Symbols[]): number[][] {
  const outlooks = steps.map(() => new Array<number>(tree.symbols).fill(1));
  for (let step = steps.length - 2; step >= 0; step--) {
    const [outlook = [], later = []] = outlooks.slice(step, step + 2);
    const options = steps[step] ?? [];
    let total = 0;
    for (const symbol of options) {
      outlook[symbol] = chanceAhead(tree, tree.afterOnly(symbol), steps[step + 1] ?? [], later);
      total += outlook[symbol];
    }
    // Scaled, or a long word's numbers would underflow.
    for (const symbol of options) outlook[symbol] = (outlook[symbol] ?? 0) / total;
  }
  return outlooks;
}

/** The chance that one of the options comes next, and that the rest can follow it. */
function chanceAhead(
  { chances, symbols }: ContextTree,
  context: number,
  options: Symbols,
  outlook: readonly number[],
): number {
  let sum = 0;
  for (let option = 0; option < options.length; option++) {
    const symbol = options[option] ?? 0;
    sum += (chances[context * symbols + symbol] ?? 0) * (outlook[symbol] ?? 0);
  }
  return sum;
}
