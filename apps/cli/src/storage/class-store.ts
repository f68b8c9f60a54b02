import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { ClassStore } from "@hangman/classroom";
import { isClassId } from "@hangman/journal";
import { fileStore } from "@hangman/server/file-store";
import { aboutFile } from "./files.ts";
import { eraseSetAside, prepareFolder, setAside } from "./own-folders.ts";

const ENDING = ".jsonl";

/** The terminal only carries classes, from an import to the next export. */
export function diskClasses(home: string): ClassStore & { remove(id: string): void } {
  const folder = join(home, "classes");
  const fileOf = (id: string): string => join(folder, id + ENDING);
  const store = fileStore(fileOf);
  return {
    ...store,
    async append(id, records, terms) {
      try {
        prepareFolder(home, folder);
        return await store.append(id, records, terms);
      } catch (error) {
        throw aboutFile(home, error);
      }
    },
    setAside: async (id) => setAside(fileOf(id)),
    remove(id) {
      store.remove(id);
      eraseSetAside(folder);
    },
    ids: async () =>
      (existsSync(folder) ? readdirSync(folder) : [])
        .flatMap((name) => (name.endsWith(ENDING) ? name.slice(0, -ENDING.length) : []))
        .filter(isClassId),
  };
}
