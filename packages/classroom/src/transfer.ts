import { type ClassLog, factOf, type KeptClasses, type Problem } from "@hangman/journal";
import type { ClassRecord } from "./class.ts";
import { type ClassStore, checkedRecords, extend, faultIn, isWhole } from "./log.ts";

function join(store: ClassStore, id: string, records: readonly ClassRecord[]): Promise<boolean> {
  return extend(store, id, (known) => {
    const facts = new Set(known.map(factOf));
    return records.filter((record) => !facts.has(factOf(record)));
  });
}

/** The classes, as an export sees them. Two copies of a class that went different ways are joined. */
export function keptClasses(store: ClassStore): KeptClasses {
  return {
    async all() {
      const logs: ClassLog[] = [];
      const problems: Problem[] = [];
      for (const id of (await store.ids()).sort()) {
        const records = await store.read(id);
        const problem = faultIn(id, records);
        if (problem) problems.push({ id, problem });
        else logs.push({ id, records });
      }
      return { logs, problems };
    },
    check: ({ id, records }) => void checkedRecords(id, records),
    async adopt({ id, records }) {
      const stored = await store.read(id);
      const fault = faultIn(id, stored);
      const isDamaged = fault !== null && fault.code !== "log-newer";
      if (isDamaged) await store.setAside?.(id);
      const isExtended = await join(store, id, records as ClassRecord[]);
      if (!isDamaged) return isExtended ? "extended" : "unchanged";
      // What came in after the backup is still good.
      await join(store, id, stored.filter(isWhole));
      return "mended";
    },
  };
}
