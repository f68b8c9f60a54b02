import { BOUNDARY, type ContextTree } from "./context-tree.ts";

/** About how many ways of filling in the word are followed at once. */
const BEAM = 1000;
/** Where a word could end, it may go on as a compound, of parts no shorter than this. */
const COMPOUND_CHANCE = 0.15;
const MIN_PART = 3;

/** One way to fill in the start of a word. */
interface Completion {
  readonly symbol: number;
  readonly before: Completion | null;
  readonly context: number;
  readonly weight: number;
}

/**
 * For each symbol, the chance that it fills at least one cell of a word, where `cells` gives the
 * symbols that each cell may hold.
 */
export function symbolChances(tree: ContextTree, cells: readonly (readonly number[])[]): number[] {
  const start = tree.afterOnly(BOUNDARY);
  const steps = [...cells, [BOUNDARY]];
  const outlooks = outlooksOf(tree, steps);
  let beam: Completion[] = [{ symbol: BOUNDARY, before: null, context: start, weight: 1 }];
  steps.forEach((options, cell) => {
    if (cell >= MIN_PART && cell <= cells.length - MIN_PART) {
      beam = beam.concat(beam.map((completion) => asCompound(tree, completion, start)));
    }
    beam = advance(tree, beam, options, outlooks[cell] as number[]);
  });
  return tally(beam, tree.symbols);
}

/** For each step and symbol, how well the rest can follow, judged by pairs of letters alone. */
function outlooksOf(tree: ContextTree, steps: readonly (readonly number[])[]): number[][] {
  const outlooks = steps.map(() => new Array<number>(tree.symbols).fill(1));
  for (let step = steps.length - 2; step >= 0; step--) {
    const [outlook, later] = outlooks.slice(step) as [number[], number[]];
    const options = steps[step] as number[];
    let total = 0;
    for (const symbol of options) {
      outlook[symbol] = promise(tree, tree.afterOnly(symbol), steps[step + 1] as number[], later);
      total += outlook[symbol];
    }
    // Scaled, or a long word's numbers would underflow.
    for (const symbol of options) (outlook[symbol] as number) /= total;
  }
  return outlooks;
}

function promise(
  { chances, symbols }: ContextTree,
  context: number,
  options: readonly number[],
  outlook: readonly number[],
): number {
  let sum = 0;
  for (const symbol of options) {
    sum += (chances[context * symbols + symbol] as number) * (outlook[symbol] as number);
  }
  return sum;
}

function asCompound(tree: ContextTree, completion: Completion, start: number): Completion {
  const { symbol, before, context, weight } = completion;
  const ends = tree.chances[context * tree.symbols + BOUNDARY] as number;
  return { symbol, before, context: start, weight: weight * ends * COMPOUND_CHANCE };
}

/**
 * Fills one more cell. Likely completions are all kept. Unlikely ones pool their weight, and one is
 * kept each time the pool fills: unlike dropping them, that leaves the odds unbiased.
 */
function advance(
  tree: ContextTree,
  beam: readonly Completion[],
  options: readonly number[],
  outlook: readonly number[],
): Completion[] {
  let total = 0;
  for (const { context, weight } of beam)
    total += weight * promise(tree, context, options, outlook);
  const next: Completion[] = [];
  let pool = 0.5;
  for (const before of beam) {
    const row = before.context * tree.symbols;
    const scale = (before.weight * BEAM) / total;
    for (const symbol of options) {
      const ahead = outlook[symbol] as number;
      const share = scale * (tree.chances[row + symbol] as number) * ahead;
      if (share < 1) {
        pool += share;
        if (pool < 1) continue;
        pool -= 1;
      }
      const context = tree.after(before.context, symbol);
      next.push({ symbol, before, context, weight: Math.max(share, 1) / ahead });
    }
  }
  return next;
}

function tally(beam: readonly Completion[], symbols: number): number[] {
  const sums = new Array<number>(symbols).fill(0);
  const lastCounted = new Array<number>(symbols).fill(-1);
  let total = 0;
  beam.forEach((whole, index) => {
    total += whole.weight;
    for (let part: Completion | null = whole; part; part = part.before) {
      if (lastCounted[part.symbol] !== index) (sums[part.symbol] as number) += whole.weight;
      lastCounted[part.symbol] = index;
    }
  });
  return sums.map((sum) => sum / total);
}
