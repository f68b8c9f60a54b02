import type { KeptList, ListsAndSettings } from "@hangman/journal";
import { changedSettings } from "@hangman/session";
import { firstBank } from "@hangman/words";
import { allLists, openList, saveList } from "./list-store.ts";
import { changeSettings, currentSettings } from "./settings.ts";

const firstLang = firstBank(navigator.languages) ?? "en";

async function keptList(id: string): Promise<KeptList> {
  const { count, ...list } = await openList(id);
  return list;
}

/** The lists and settings, as an export sees them. */
export const listsAndSettings: ListsAndSettings = {
  lists: async () => Promise.all((await allLists()).map(({ id }) => keptList(id))),
  keep: ({ entries, ...list }) =>
    saveList({ ...list, count: entries.length }, JSON.stringify(entries)),
  firstLang,
  settings() {
    const { lang, ...others } = currentSettings();
    return changedSettings(lang === "en" && firstLang === "en" ? others : { lang, ...others });
  },
  changeSettings: (changes) => changeSettings(changedSettings(changes)),
};
