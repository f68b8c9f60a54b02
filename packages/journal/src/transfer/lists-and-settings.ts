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
  adopt(log: ClassLog): Promise<"extended" | "unchanged" | "mended">;
}

/** What an app keeps beside its journal. */
export interface ListsAndSettings {
  lists(): Promise<KeptList[]>;
  keep(list: KeptList): Promise<void>;
  /** Those that the player has changed. */
  settings(): SavedSettings;
  /** The words' language on this device until one is chosen. */
  readonly firstLang?: string;
  changeSettings(changes: SavedSettings): unknown;
  readonly classes?: KeptClasses;
}

/** How many of each were taken. */
export interface Taken {
  readonly lists: number;
  readonly settings: number;
  /** The file's settings that gave way to the player's own. */
  readonly keptSettings: number;
}

function adoptSettings(own: ListsAndSettings, settings: SavedSettings): Omit<Taken, "lists"> {
  const mine = own.settings();
  const isChosen = (name: string): boolean =>
    name in mine && !(name === "lang" && mine.lang === own.firstLang);
  // A category or a length may not fit the words that were chosen here.
  const hasOwnWords = WORDS.some(isChosen);
  const givesWay = (name: string): boolean => (WORDS.includes(name) ? hasOwnWords : isChosen(name));
  // A category is in one bank only, and a file names no language if that is English.
  const lang =
    settings.lang ?? (settings.category && !settings.list && mine.lang ? "en" : undefined);
  const differing = Object.entries({ ...settings, lang }).filter(
    ([name, value]) => value !== undefined && value !== mine[name],
  );
  const offered = differing.filter(([name]) => !givesWay(name));
  if (offered.length > 0) own.changeSettings(Object.fromEntries(offered));
  const now = own.settings();
  return {
    settings: offered.filter(([name]) => now[name] !== mine[name]).length,
    keptSettings: differing.length - offered.length,
  };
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
  return { lists: saved.length - before, ...adoptSettings(own, { ...settings, list: listInUse }) };
}
