import { InputError, type Notice, notice, unknownRuleIn } from "@hangman/engine";
import { commit, type EventStore, newLogId, recordOf, Stamp } from "@hangman/journal";
import * as v from "valibot";
import { type Class, type ClassRecord, classOf } from "./class.ts";
import { ClassEvent } from "./events.ts";

/** The event store, with a log for each class. */
export interface ClassStore extends EventStore {
  ids(): Promise<string[]>;
  /** As for a `Journal`. */
  setAside?(id: string): Promise<void>;
}

export interface ClassPorts {
  readonly store: ClassStore;
  now(): Date;
}

const Record = v.object({ ...Stamp.entries, event: ClassEvent });

export function newClassId(now: Date, random: () => number): string {
  return `class-${newLogId("round", now, random)}`;
}

export const isWhole = (stored: unknown): stored is ClassRecord => v.is(Record, stored);

/** Short, since every link and result holds it. */
export function newAssignmentId(random: () => number): string {
  return `a${Math.floor(random() * 36 ** 8).toString(36)}`;
}

/** Names the first record which is not one of a class. */
export function faultIn(id: string, stored: readonly unknown[]): Notice | null {
  const log = notice("class-log", { id });
  for (const [seq, value] of stored.entries()) {
    const { issues } = v.safeParse(Record, value);
    const record = Object(value);
    if (record.v > 1 || unknownRuleIn(issues)) return notice("log-newer", { log });
    if (issues) return notice("record-malformed", { log, position: seq + 1 });
    if (record.seq !== seq) return notice("record-missing", { log, position: seq + 1 });
  }
  return null;
}

export function checkedRecords(id: string, stored: readonly unknown[]): ClassRecord[] {
  const fault = faultIn(id, stored);
  if (fault) throw new InputError(fault);
  return stored as ClassRecord[];
}

async function readRecords(store: EventStore, id: string): Promise<ClassRecord[]> {
  return checkedRecords(id, await store.read(id));
}

/** A class that has no log yet is empty. */
export async function readClass(store: EventStore, id: string): Promise<Class> {
  return classOf(id, await readRecords(store, id));
}

/** One that is damaged, or newer, is left out here, and says so on its own page. */
export async function readClasses(store: ClassStore): Promise<Class[]> {
  const classes: Class[] = [];
  for (const id of await store.ids()) {
    const stored = await store.read(id);
    if (!faultIn(id, stored)) classes.push(classOf(id, stored as ClassRecord[]));
  }
  return classes;
}

/** Appends what `more` makes of a log, and asks it again if another tab was first. */
export async function extend(
  store: EventStore,
  id: string,
  more: (known: readonly ClassRecord[]) => readonly ClassRecord[],
): Promise<boolean> {
  let known = await readRecords(store, id);
  const saved = await commit(store, id, {
    decide() {
      const records = more(known).map((record, at) => ({ ...record, seq: known.length + at }));
      return records.length > 0 ? { records, lastAt: known.at(-1)?.at } : null;
    },
    async catchUp() {
      const before = known;
      known = await readRecords(store, id);
      if (known.length === before.length) throw new InputError("write-lost");
    },
  });
  return saved !== null;
}

/** Records events as one change, which is undone as one. A new class begins with its name. */
export async function changeClass(
  { store, now }: ClassPorts,
  id: string,
  ...events: readonly ClassEvent[]
): Promise<void> {
  // What could not be read again must not be written.
  v.assert(v.array(ClassEvent), events);
  await extend(store, id, (known) => {
    // Each change has a time of its own, and a clock that was put back reorders nothing.
    const last = known.reduce((latest, { at }) => Math.max(latest, Date.parse(at)), 0);
    const time = new Date(Math.max(now().getTime(), last + 1));
    const records = events.map((event) => recordOf(event, 0, time));
    const isNew = known.length === 0 && events[0]?.type !== "class.named";
    const named = recordOf<ClassEvent>({ type: "class.named", name: "" }, 0, new Date(0));
    return isNew ? [named, ...records] : records;
  });
}
