import { type KeptList, placeAmong } from "../kept-lists.ts";
import type { Problem } from "../log.ts";

/** The settings that choose the words. */
const WORDS = ["lang", "list", "category", "level", "shortest", "longest"];

/** By name. The app knows which make sense. */
export type SavedSettings = Readonly<Record<string, unknown>>;

export interface ClassLog {
  readonly id: string;
  readonly records: readonly unknown[];
}

/** An export carries a class's records, and leaves their meaning to the classroom. */
export interface KeptClasses {
  all(): Promise<{ readonly logs: readonly ClassLog[]; readonly problems: readonly Problem[] }>;
  /** Throws an InputError if it could not be opened. */
  check(log: ClassLog): void;
  /** Says whether it held anything new. */
  adopt(log: ClassLog): Promise<boolean>;
}

/** What an app keeps beside its journal. */
export interface ListsAndSettings {
  lists(): Promise<KeptList[]>;
  keep(list: KeptList): Promise<void>;
  /** Those that the player has changed. */
  settings(): SavedSettings;
  changeSettings(changes: SavedSettings): unknown;
  readonly classes?: KeptClasses;
}

/** How many of each were taken. */
export interface Taken {
  readonly lists: number;
  readonly settings: number;
}

/** Nothing is replaced: a list that differs gets another name, and a changed setting stays. */
export async function adopt(
  own: ListsAndSettings,
  lists: readonly KeptList[],
  settings: SavedSettings,
): Promise<Taken> {
  const saved = await own.lists();
  const before = saved.length;
  let listInUse: string | undefined;
  for (const list of lists) {
    const placed = placeAmong(saved, list);
    if (list.id === settings.list) listInUse = placed.id;
    if (saved.includes(placed)) continue;
    await own.keep(placed);
    saved.push(placed);
  }
  const mine = own.settings();
  // A category or a length may not fit the words that were chosen here.
  const hasOwnWords = WORDS.some((name) => name in mine);
  const offered = Object.entries({ ...settings, list: listInUse }).filter(
    ([name, value]) =>
      value !== undefined && !(name in mine) && !(hasOwnWords && WORDS.includes(name)),
  );
  if (offered.length > 0) own.changeSettings(Object.fromEntries(offered));
  return {
    lists: saved.length - before,
    settings: Object.keys(own.settings()).length - Object.keys(mine).length,
  };
}
