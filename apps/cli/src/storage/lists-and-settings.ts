import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { excerpt, InputError, type Notice, notice, noticeOf, pickRules } from "@hangman/engine";
import {
  type KeptList,
  type ListsAndSettings,
  newLogId,
  parseKeptList,
  titleOf,
} from "@hangman/journal";
import { changedSettings } from "@hangman/session";
import { aboutFile, replaceFile } from "./files.ts";
import { prepareFolder, setAside } from "./own-folders.ts";
import { homeFolder } from "./ports.ts";
import { savedOptions, saveOptions } from "./saved-options.ts";

export interface DiskListsAndSettings extends ListsAndSettings {
  /** By its id or its name. */
  find(name: string): Promise<KeptList | undefined>;
  /** Under a name that no other list has. */
  add(list: Omit<KeptList, "id">): Promise<KeptList>;
  remove(id: string): void;
}

/** Each list is a file of JSON. One that is damaged is reported, and never written over. */
export async function openListsAndSettings(
  report?: (problem: Notice) => void,
): Promise<DiskListsAndSettings> {
  const home = await homeFolder();
  const folder = join(home, "lists");

  function onDisk<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw aboutFile(home, error);
    }
  }

  function read(name: string): KeptList[] {
    const path = join(folder, name);
    const json = readFileSync(path, "utf8");
    try {
      const list = parseKeptList(json);
      if (list) return [{ ...list, id: name.slice(0, -".json".length) }];
      report?.(notice("kept-list-damaged", { path: excerpt(path, 200) }));
    } catch (error) {
      report?.(noticeOf(aboutFile(path, error)));
    }
    return [];
  }

  const names = (): string[] =>
    (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith(".json"));
  const lists = async (): Promise<KeptList[]> =>
    onDisk(() => names().flatMap(read)).sort((one, other) => one.title.localeCompare(other.title));
  const keep = async (list: KeptList): Promise<void> =>
    onDisk(() => {
      const path = join(folder, `${list.id}.json`);
      prepareFolder(home, folder);
      // No list that can be read has this id.
      if (existsSync(path)) setAside(path);
      replaceFile(path, `${JSON.stringify(list)}\n`);
    });

  return {
    lists,
    keep,
    settings: () => changedSettings(savedOptions(home)),
    changeSettings: (changes) => saveOptions(home, changedSettings(changes)),
    find: async (name) =>
      (await lists()).find(({ id, title }) => id === name || title === titleOf(name)),
    remove: (id) => onDisk(() => rmSync(join(folder, `${id}.json`))),
    async add({ title: typed, lang, entries, ...rules }) {
      const title = titleOf(typed);
      if (title === "") throw new InputError("list-nameless");
      if ((await lists()).some((other) => other.title === title))
        throw new InputError("list-name-taken", { title: excerpt(title) });
      const list = {
        id: newLogId("round", new Date(), Math.random),
        title,
        lang,
        ...pickRules(rules, "list"),
        entries,
      };
      await keep(list);
      return list;
    },
  };
}
