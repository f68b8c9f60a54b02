import { type KeptList, parseKeptList, placeAmong } from "../kept-lists.ts";
import type { JournalRecord } from "../record.ts";
import { FORMAT } from "./file.ts";

/** A class that was joined with another copy has the same facts at other positions. */
export const factOf = ({ at, event }: JournalRecord<unknown>): string => at + JSON.stringify(event);

/**
 * Whether an export has every record and list of a file, and a value for each of its settings.
 * False for a file that is no export, or has a line that cannot be read.
 */
export function holdsAllOf(lines: readonly string[], file: string): boolean {
  const [header, ...parts] = lines.map((line) => JSON.parse(line));
  const logs = new Map<string, JournalRecord[]>(parts.map(({ id, records }) => [id, records]));
  const lists: KeptList[] = parts.filter(({ entries }) => entries);

  function holds(line: string): boolean {
    const { format, settings = {}, id, records } = JSON.parse(line);
    if (format === FORMAT)
      return Object.keys(settings).every((name) => header.settings?.[name] !== undefined);
    if (records) {
      const facts = new Set(logs.get(id)?.map(factOf));
      return records.every((record: JournalRecord) => facts.has(factOf(record)));
    }
    const list = parseKeptList(line);
    return list !== null && lists.includes(placeAmong(lists, list));
  }

  try {
    const old = file.trim().split(/\s*\n\s*/);
    return JSON.parse(old[0] ?? "").format === FORMAT && old.every(holds);
  } catch {
    return false;
  }
}
