import { addResults, type Intake, readResults } from "@hangman/classroom";
import type { DBSchema } from "idb";
import { classNames, classPorts, lastClassId, whyUnsaved } from "./class-store.ts";
import { Database } from "./database.ts";
import { breathe } from "./next-task.ts";

interface OldResults extends DBSchema {
  texts: { key: number; value: string };
}

/** Where storage version 2 kept each text that its class report was given. */
const database = new Database<OldResults>("hangman-results", (db) => {
  db.createObjectStore("texts", { autoIncrement: true });
});

/** Deletes only what a class now has, so what an open tab of that version adds is moved next time. */
export async function moveOldResults(): Promise<Intake | undefined> {
  const [texts = [], keys = []] = await database
    .use((db) => {
      const { store } = db.transaction("texts");
      return Promise.all([store.getAll(), store.getAllKeys()]);
    })
    .catch(() => []);
  if (texts.length === 0) return undefined;
  const reading = await readResults([{ text: texts.join("\n") }], () => breathe());
  const intake = await addResults(classPorts, reading, { home: lastClassId(await classNames()) });
  if (!whyUnsaved())
    await database.use((db) => db.delete("texts", IDBKeyRange.upperBound(keys.at(-1))));
  return intake;
}

export const eraseOldResults = (): Promise<void> => database.erase();
