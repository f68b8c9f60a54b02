import type { DBSchema } from "idb";
import { Database } from "./database.ts";

interface ResultSchema extends DBSchema {
  /** Each paste, file or link has its own row, so that tabs which open at once lose nothing. */
  texts: { key: number; value: string };
}

const database = new Database<ResultSchema>("hangman-results", (db) => {
  db.createObjectStore("texts", { autoIncrement: true });
});

/** Texts that the browser would not store. They count until the page is closed. */
const unsaved: string[] = [];

/** All that the class report has been given, in order. */
export async function collectedResults(): Promise<string> {
  const saved = await database.use((db) => db.getAll("texts")).catch(() => []);
  return [...saved, ...unsaved].join("\n");
}

/** If storing fails, it throws a StorageError and keeps the text for this visit. */
export async function collectResults(text: string): Promise<void> {
  try {
    await database.use((db) => db.add("texts", text));
  } catch (error) {
    unsaved.push(text);
    throw error;
  }
}

export function eraseResults(): Promise<void> {
  unsaved.length = 0;
  return database.erase();
}
