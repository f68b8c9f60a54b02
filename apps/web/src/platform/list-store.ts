import { type Entry, InputError, type Rules } from "@hangman/engine";
import type { DBSchema } from "idb";
import { Database } from "./database.ts";
import { askToPersist } from "./persistence.ts";

export interface ListInfo extends Rules<"list"> {
  readonly id: string;
  readonly title: string;
  readonly lang: string;
  readonly count: number;
}

export interface SavedList extends ListInfo {
  readonly entries: readonly Entry[];
}

interface ListSchema extends DBSchema {
  lists: { key: string; value: ListInfo };
  /** As JSON, because one string is stored and fetched far quicker than many small objects. */
  entries: { key: string; value: string };
}

const database = new Database<ListSchema>("hangman-lists", (db) => {
  db.createObjectStore("lists", { keyPath: "id" });
  db.createObjectStore("entries");
});

/** Lists that the browser would not store. They can be played until the page is closed. */
const unsaved = new Map<string, { readonly info: ListInfo; readonly json: string }>();

function write(id: string, list?: { info: ListInfo; json: string }): Promise<unknown> {
  return database.use(async (db) => {
    const transaction = db.transaction(["lists", "entries"], "readwrite");
    const [lists, entries] = [transaction.objectStore("lists"), transaction.objectStore("entries")];
    const writes = list
      ? [lists.put(list.info), entries.put(list.json, id)]
      : [lists.delete(id), entries.delete(id)];
    return Promise.all([...writes, transaction.done]);
  });
}

export async function allLists(): Promise<ListInfo[]> {
  const saved = await database.use((db) => db.getAll("lists")).catch(() => []);
  const lists = [
    ...saved.filter(({ id }) => !unsaved.has(id)),
    ...[...unsaved.values()].map(({ info }) => info),
  ];
  return lists.sort((one, other) => one.title.localeCompare(other.title));
}

/** If storing fails, it throws a StorageError and keeps the list for this visit. */
export async function saveList(info: ListInfo, json: string): Promise<void> {
  unsaved.set(info.id, { info, json });
  await write(info.id, { info, json });
  unsaved.delete(info.id);
  void askToPersist();
}

export async function deleteList(id: string): Promise<void> {
  // A list whose correction could not be stored is still there in its old form.
  const wasUnsaved = unsaved.delete(id);
  await write(id).catch((error) => {
    if (!wasUnsaved) throw error;
  });
}

export async function openList(id: string): Promise<SavedList> {
  try {
    const { info, json } =
      unsaved.get(id) ??
      (await database.use(async (db) => ({
        info: await db.get("lists", id),
        json: await db.get("entries", id),
      })));
    if (!info || !json) throw new Error(`No list has the id ${id}.`);
    return { ...info, entries: JSON.parse(json) };
  } catch (cause) {
    throw new InputError("lists-gone", undefined, { cause });
  }
}

export function eraseLists(): Promise<void> {
  unsaved.clear();
  return database.erase();
}
