import type { ClassLog, KeptClasses, Problem } from "@hangman/journal";
import type { ClassRecord } from "./class.ts";
import { type ClassStore, checkedRecords, extend, faultIn } from "./log.ts";

const factOf = ({ at, event }: ClassRecord): string => at + JSON.stringify(event);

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
    adopt: ({ id, records }) =>
      extend(store, id, (known) => {
        const facts = new Set(known.map(factOf));
        return (records as ClassRecord[]).filter((record) => !facts.has(factOf(record)));
      }),
  };
}
