import type { Entry } from "@hangman/engine";
import type { SavedList } from "../platform/list-store.ts";

export const keyOf = ({ text }: Entry): string => text.trim().toLowerCase();

const byWord = (entries: readonly Entry[]): Map<string, Entry> =>
  new Map(entries.map((entry) => [keyOf(entry), entry]));

const isSame = (was: Entry | undefined, { clue, category }: Entry): boolean =>
  was?.clue === clue && was.category === category;

/** Theirs, with each field that I changed. */
function withMyFields<Fields extends object>(base: Fields, mine: Fields, theirs: Fields): Fields {
  const changed = Object.entries(mine).filter(
    ([key, value]) => value !== base[key as keyof Fields],
  );
  return { ...theirs, ...Object.fromEntries(changed) };
}

/** My changes to `base`, made to what another tab has saved since. */
export function merged(base: SavedList, mine: SavedList, theirs: SavedList): SavedList {
  if (JSON.stringify(base) === JSON.stringify(theirs)) return mine;
  const [before, own, saved] = [byWord(base.entries), byWord(mine.entries), byWord(theirs.entries)];
  const kept = theirs.entries.flatMap((entry) => {
    const [was, now] = [before.get(keyOf(entry)), own.get(keyOf(entry))];
    if (now) return withMyFields(was ?? { ...entry, clue: null, category: null }, now, entry);
    // I removed it, which holds unless they changed it.
    return isSame(was, entry) ? [] : entry;
  });
  const added = mine.entries.filter(
    (entry) => !saved.has(keyOf(entry)) && !isSame(before.get(keyOf(entry)), entry),
  );
  return { ...withMyFields(base, mine, theirs), entries: [...kept, ...added] };
}

/** A word that is there already takes the clue and the category that it comes with. */
export function withAdded(entries: readonly Entry[], added: readonly Entry[]): Entry[] {
  const [known, fresh] = [byWord(entries), byWord(added)];
  const updated = entries.map((entry) => {
    const { clue, category } = fresh.get(keyOf(entry)) ?? entry;
    return { ...entry, clue: clue ?? entry.clue, category: category ?? entry.category };
  });
  return [...updated, ...added.filter((entry) => !known.has(keyOf(entry)))];
}
