import { readFileSync } from "node:fs";
import { writeCache } from "./cache-files.ts";

// Writing the whole cache costs more than working out a few rounds again.
export const STALE_ROUNDS_TO_REWRITE = 16;

/** Columns parse several times faster than one object per round. */
interface Columns<Value> {
  readonly names: readonly string[];
  readonly stamps: readonly number[];
  readonly values: readonly Value[];
}

export interface Derivation<Value> {
  readonly file: string;
  /** Changes whenever the value may have. */
  stampOf(name: string): number;
  /** Null if the file has none yet. */
  derive(name: string): Value | null;
}

function readColumns<Value>(file: string): Columns<Value> {
  try {
    const { names, stamps, values }: Columns<Value> = JSON.parse(readFileSync(file, "utf8"));
    const isWhole = [names, stamps, values].every((column) => column.length === names.length);
    if (isWhole && Array.isArray(names)) return { names, stamps, values };
  } catch {
    // A missing or torn cache is the same as an empty one.
  }
  return { names: [], stamps: [], values: [] };
}

/** One value for each file, derived only where the cache has none that is still true. */
export function cached<Value>(
  sortedNames: readonly string[],
  { file, stampOf, derive }: Derivation<Value>,
  staleToRewrite = STALE_ROUNDS_TO_REWRITE,
): Value[] {
  // Stamps come first, or their garbage makes the collector copy the parsed cache again and again.
  const stamps = sortedNames.map(stampOf);
  const old = readColumns<Value>(file);
  const fresh = { names: [] as string[], stamps: [] as number[], values: [] as Value[] };
  let stale = 0;
  // Both lists are sorted, and walking them side by side is much quicker than building a Map.
  let place = 0;
  for (let index = 0; index < sortedNames.length; index += 1) {
    const name = sortedNames[index] as string;
    while (place < old.names.length && (old.names[place] as string) < name) place += 1;
    const stamp = stamps[index] as number;
    const isKnown = old.names[place] === name && old.stamps[place] === stamp;
    const value = isKnown ? (old.values[place++] as Value) : derive(name);
    if (value === null) continue;
    if (!isKnown) stale += 1;
    fresh.names.push(name);
    fresh.stamps.push(stamp);
    fresh.values.push(value);
  }
  // The words of rounds that were deleted go with them.
  const hasShrunk = fresh.names.length < old.names.length;
  if (stale >= staleToRewrite || hasShrunk) writeCache(file, JSON.stringify(fresh));
  return fresh.values;
}
