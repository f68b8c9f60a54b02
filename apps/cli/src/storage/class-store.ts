import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { ClassStore } from "@hangman/classroom";
import { isClassId } from "@hangman/journal";
import { fileStore } from "@hangman/server/file-store";
import { aboutFile, makeFolder } from "./files.ts";

const ENDING = ".jsonl";

/** The terminal only carries classes, from an import to the next export. */
export function diskClasses(home: string): ClassStore & { remove(id: string): void } {
  const folder = join(home, "classes");
  // Pupils' names are not for the machine's other users.
  const store = fileStore((id) => join(folder, id + ENDING), 0o600);
  return {
    ...store,
    async append(id, records, terms) {
      try {
        makeFolder(folder);
        return await store.append(id, records, terms);
      } catch (error) {
        throw aboutFile(home, error);
      }
    },
    ids: async () =>
      (existsSync(folder) ? readdirSync(folder) : [])
        .flatMap((name) => (name.endsWith(ENDING) ? name.slice(0, -ENDING.length) : []))
        .filter(isClassId),
  };
}
