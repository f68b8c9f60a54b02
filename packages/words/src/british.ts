import type { LoadBank } from "./files.ts";

export const BRITISH = "en-GB";
/** Rows of an American spelling and the British one. */
export const BRITISH_FILE = "en-GB.tsv";

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function respelt(text: string, table: string): string {
  const rows = table.trim().split(/\r?\n/);
  const pairs = rows.map((row) => row.split("\t") as [string, string]);
  const british = new Map(pairs);
  for (const [from, to] of pairs) british.set(capitalised(from), capitalised(to));
  const american = new RegExp(`\\b(?:${[...british.keys()].join("|")})\\b`, "g");
  return text.replace(american, (found) => british.get(found) ?? found);
}

// Parsed files are remembered by their loader, so each has one British twin.
const twins = new WeakMap<LoadBank, LoadBank>();

/** For `en-GB`, a loader of the same rows in British spelling. Any other tag keeps its own. */
export function speltFor(tag: string, load: LoadBank): LoadBank {
  if (tag !== BRITISH) return load;
  const twin: LoadBank =
    twins.get(load) ??
    (async (file) => respelt(...(await Promise.all([load(file), load(BRITISH_FILE)]))));
  twins.set(load, twin);
  return twin;
}
