import { type ClassEvent, type ClassPorts, changeClass, newClassId } from "@hangman/classroom";
import { type Notice, noticeOf } from "@hangman/engine";
import { memoryJournal } from "@hangman/journal";
import { Database } from "./database.ts";
import { addRecords, type JournalSchema, logIds, recordsOf } from "./journal-schema.ts";
import { askToPersist } from "./persistence.ts";
import { setAside, setAsideOf } from "./set-aside.ts";

const LAST_CLASS = "hangman-class";

// The journal's store in a database of its own: classes stay when rounds are erased, or not saved.
const database = new Database<JournalSchema>("hangman-classes", (db) => {
  db.createObjectStore("records").createIndex("type", "event.type");
  db.createObjectStore("changes", { autoIncrement: true });
});

export interface ClassName {
  readonly id: string;
  readonly name: string;
}

/** Where the browser stores nothing, a class lasts for this visit. */
let unsaved: { readonly cause: Notice; readonly store: ClassPorts["store"] } | undefined;

const saved: ClassPorts["store"] = {
  read: (id, from) => database.use((db) => db.getAll("records", recordsOf(id, from))),
  append(id, records, terms) {
    void askToPersist();
    return database.use((db) => addRecords(db, id, records, terms));
  },
  ids: () => database.use(logIds),
  setAside: (id) => setAside(database, id),
};

export const classPorts: ClassPorts = {
  get store() {
    return unsaved?.store ?? saved;
  },
  now: () => new Date(),
};

export const whyUnsaved = (): Notice | undefined => unsaved?.cause;

/** Reads no results, so it is as quick after a year as on the first day. */
async function savedNames(): Promise<ClassName[]> {
  const [keys, records] = await database.use((db) => {
    const index = db.transaction("records").store.index("type");
    return Promise.all([index.getAllKeys("class.named"), index.getAll("class.named")]);
  });
  const named = keys.map(([id], at) => ({
    id,
    ...(records[at] as { at: string; event: ClassName }),
  }));
  named.sort((one, other) => one.at.localeCompare(other.at));
  return [...new Map(named.map(({ id, event: { name } }) => [id, { id, name }])).values()];
}

let writing: Promise<unknown> = Promise.resolve();

/** Every page of a class asks this first, and so sees what the page before it has changed. */
export async function classNames(): Promise<ClassName[]> {
  await writing;
  try {
    if (!unsaved)
      return (await savedNames()).sort((one, other) => one.name.localeCompare(other.name));
  } catch (error) {
    unsaved = { cause: noticeOf(error), store: memoryJournal() };
  }
  return (await classPorts.store.ids()).map((id) => ({ id, name: "" }));
}

export const freshClassId = (): string => newClassId(new Date(), Math.random);

export function rememberClass(id: string): string {
  try {
    localStorage.setItem(LAST_CLASS, id);
  } catch {
    // Then the first class will do.
  }
  return id;
}

function rememberedClass(): string | null {
  try {
    return localStorage.getItem(LAST_CLASS);
  } catch {
    return null;
  }
}

/** The class that was in view last. The first class's id is noted at once, so that tabs agree on it. */
export function lastClassId(names: readonly ClassName[]): string {
  const last = rememberedClass();
  const known = names.find(({ id }) => id === last) ?? names[0];
  return known?.id ?? last ?? rememberClass(freshClassId());
}

/** Changes are stored in the order that they were made. */
export function record(id: string, ...events: ClassEvent[]): Promise<void> {
  const written = writing.then(() => changeClass(classPorts, id, ...events));
  writing = written.catch(() => {});
  return written;
}

export async function deleteClass(id: string): Promise<void> {
  if (unsaved) await eraseClasses();
  else
    for (const keys of [setAsideOf(id), recordsOf(id)])
      await database.use((db) => db.delete("records", keys));
  // A copy of it may be imported again, and must not join a new class.
  rememberClass(freshClassId());
}

export async function eraseClasses(): Promise<void> {
  unsaved &&= { ...unsaved, store: memoryJournal() };
  rememberClass(freshClassId());
  if (!unsaved) await database.erase();
}
