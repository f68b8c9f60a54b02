import { type Entry, InputError } from "@hangman/engine";

/** Blind draws to try before looking through the whole pool. */
const QUICK_DRAWS = 16;

/**
 * Picks evenly among the entries that this pass through the pool has not dealt yet.
 * `dealt` is oldest first, and may hold words from other lists. Those of `preferred` go first.
 */
export function pickEntry(
  pool: readonly Entry[],
  dealt: readonly string[],
  random: () => number,
  preferred?: ReadonlySet<string>,
): Entry {
  const everDealt = new Set(dealt);
  for (let draws = 0; !preferred && draws < QUICK_DRAWS; draws += 1) {
    const entry = draw(pool, random);
    if (!everDealt.has(entry.text)) return entry;
  }
  const spent = spentWords(pool, dealt);
  const left = pool.filter(({ text }) => !spent.has(text));
  const best = left.filter(({ text }) => preferred?.has(text));
  return draw([best, left].find(({ length }) => length > 0) ?? pool, random);
}

function draw(entries: readonly Entry[], random: () => number): Entry {
  const entry = entries[Math.floor(random() * entries.length)];
  if (!entry) throw new InputError("no-word-to-deal");
  return entry;
}

/** The words of the pass under way or, between passes, the word that ended the last one. */
function spentWords(pool: readonly Entry[], dealt: readonly string[]): Set<string> {
  const words = new Set(pool.map(({ text }) => text));
  const history = dealt.filter((word) => words.has(word));
  const pass = new Set<string>();
  for (const word of history) {
    if (pass.add(word).size === words.size) pass.clear();
  }
  return pass.size > 0 ? pass : new Set(history.slice(-1));
}
