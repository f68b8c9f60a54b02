import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { makeFolder, replaceFile } from "./files.ts";

// Writing the whole cache costs more than working out a few rounds again.
const STALE_ROUNDS_TO_REWRITE = 16;

/** Columns parse several times faster than one object per round. */
interface Columns<Value> {
  readonly ids: readonly string[];
  readonly stamps: readonly number[];
  readonly values: readonly Value[];
}

export interface Derivation<Value> {
  readonly file: string;
  /** Changes whenever the value may have. */
  stampOf(id: string): number;
  /** Null if the round has none yet. */
  derive(id: string): Value | null;
}

function readColumns<Value>(file: string): Columns<Value> {
  try {
    const { ids, stamps, values }: Columns<Value> = JSON.parse(readFileSync(file, "utf8"));
    const isWhole = [ids, stamps, values].every((column) => column.length === ids.length);
    if (isWhole && Array.isArray(ids)) return { ids, stamps, values };
  } catch {
    // A missing or torn cache is the same as an empty one.
  }
  return { ids: [], stamps: [], values: [] };
}

function writeColumns<Value>(file: string, columns: Columns<Value>): void {
  try {
    makeFolder(dirname(file));
    replaceFile(file, JSON.stringify(columns));
  } catch {
    // Without a cache the results are the same, only slower.
  }
}

/** One value for each round, derived only where the cache has none that is still true. */
export function cached<Value>(
  allIds: readonly string[],
  { file, stampOf, derive }: Derivation<Value>,
): Value[] {
  const old = readColumns<Value>(file);
  const places = new Map<string, number>();
  for (let place = 0; place < old.ids.length; place += 1) places.set(old.ids[place] ?? "", place);
  const fresh = { ids: [] as string[], stamps: [] as number[], values: [] as Value[] };
  let stale = 0;
  for (const id of allIds) {
    const place = places.get(id) ?? -1;
    const stamp = stampOf(id);
    const known = place >= 0 && old.stamps[place] === stamp ? old.values[place] : undefined;
    const value = known ?? derive(id);
    if (value === null) continue;
    if (known === undefined) stale += 1;
    fresh.ids.push(id);
    fresh.stamps.push(stamp);
    fresh.values.push(value);
  }
  if (stale >= STALE_ROUNDS_TO_REWRITE) writeColumns(file, fresh);
  return fresh.values;
}
