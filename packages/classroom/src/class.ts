import type { Report } from "@hangman/engine";
import type { JournalRecord } from "@hangman/journal";
import type { ClassEvent, Homework, Result } from "./events.ts";
import { nameKey } from "./names.ts";

export type ClassRecord = JournalRecord<ClassEvent>;

/** A homework that was set here, or one that is known only from its results. */
export interface Assignment {
  readonly id: string;
  readonly title: string | null;
  readonly lang: string;
  readonly homework?: Homework;
  /** If it was a live room. */
  readonly roomWords?: Report["words"];
  /** When it was set, or first met. */
  readonly since: string;
}

/** What a class's events add up to. Each map is in the order first met. */
export interface Class {
  readonly id: string;
  readonly name: string;
  readonly roster: readonly string[];
  readonly assignments: ReadonlyMap<string, Assignment>;
  /** Each try as it was last handed in, whatever the teacher has done with it. */
  readonly received: ReadonlyMap<string, Result>;
  readonly corrections: ReadonlyMap<string, Partial<Pick<Result, "name" | "assignment">>>;
  /** The ids of results and assignments. */
  readonly removed: ReadonlySet<string>;
  /** By the key of a typed name. */
  readonly matches: ReadonlyMap<string, string>;
  /** By assignment: the time until which its box has been collected. */
  readonly collected: ReadonlyMap<string, string>;
  /** The teacher's last correction, which can be undone. */
  readonly lastChange: ClassRecord | null;
}

const UNDOABLE: readonly ClassEvent["type"][] = [
  "assignment.removed",
  "result.corrected",
  "result.removed",
  "name.matched",
];

/** Whether a try that is handed in again has got further, or has a corrected name. */
export function supersedes(result: Result, known: Result): boolean {
  const order =
    result.marks.length - known.marks.length || (result.renamed ?? 0) - (known.renamed ?? 0);
  return order === 0 ? result.name !== "" && result.name !== known.name : order > 0;
}

/** In the order of time, since two devices' records may have been joined. */
function standing(records: readonly ClassRecord[]): ClassRecord[] {
  const undone = new Set(records.map(({ event }) => event.type === "change.undone" && event.at));
  return records
    .filter(({ at }) => !undone.has(at))
    .sort((one, other) => (one.at < other.at ? -1 : Number(one.at > other.at)));
}

/** No event is refused, so the records of any two copies of a class can be joined. */
export function classOf(id: string, records: readonly ClassRecord[]): Class {
  let name = "";
  let roster: readonly string[] = [];
  let lastChange: ClassRecord | null = null;
  const assignments = new Map<string, Assignment>();
  const received = new Map<string, Result>();
  const corrections = new Map<string, Partial<Result>>();
  const removed = new Set<string>();
  const matches = new Map<string, string>();
  const collected = new Map<string, string>();

  for (const record of standing(records)) {
    const { event, at } = record;
    if (UNDOABLE.includes(event.type)) lastChange = record;
    switch (event.type) {
      case "class.named":
        name = event.name;
        break;
      case "roster.set":
        roster = event.names;
        break;
      case "assignment.set": {
        const { id, title, lang } = event.homework;
        const since = assignments.get(id)?.since ?? at;
        assignments.set(id, { id, title, lang, since, homework: event.homework });
        removed.delete(id);
        break;
      }
      case "assignment.moved":
        assignments.delete(event.id);
        break;
      case "result.received": {
        const { result } = event;
        const { assignment: id, title = null, lang } = result;
        if (!assignments.has(id)) assignments.set(id, { id, title, lang, since: at });
        const known = received.get(result.id);
        if (known && !supersedes(result, known)) break;
        received.set(result.id, result);
        // Or this result would vanish as it arrived.
        removed.delete(id);
        break;
      }
      case "room.added": {
        const known = assignments.get(event.id);
        if (known) assignments.set(event.id, { ...known, roomWords: event.words });
        removed.delete(event.id);
        break;
      }
      case "result.corrected": {
        const { type, id, ...changes } = event;
        corrections.set(id, { ...corrections.get(id), ...changes });
        break;
      }
      case "assignment.removed":
      case "result.removed":
        removed.add(event.id);
        break;
      case "box.collected":
        collected.set(event.id, event.until);
        break;
      case "name.matched":
        matches.set(nameKey(event.typed), event.pupil);
    }
  }
  const changes = { corrections, removed, matches, lastChange };
  return { id, name, roster, assignments, received, collected, ...changes };
}

export function assignmentsOf({ assignments, removed }: Class): Assignment[] {
  return [...assignments.values()].filter(({ id }) => !removed.has(id));
}
