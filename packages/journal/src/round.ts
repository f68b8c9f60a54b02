import { type Game, replay } from "@hangman/engine";
import { FORMAT_VERSION, isObject, isRecord, type JournalRecord } from "./record.ts";

/** A round that cannot be opened. It is reported, and left as it is. */
export interface Problem {
  readonly id: string;
  readonly problem: string;
}

export interface SavedRound {
  readonly id: string;
  readonly records: readonly JournalRecord[];
  readonly game: Game;
}

export function isProblem(value: object): value is Problem {
  return "problem" in value;
}

export function describeProblem({ id, problem }: Problem): string {
  return `Round ${id} ${problem}.`;
}

/** The first record for each position wins, which settles a race between writers without locks. */
export function settle(id: string, stored: readonly unknown[]): JournalRecord[] | Problem {
  const isNewer = (value: unknown): boolean =>
    isObject(value) && typeof value.v === "number" && value.v > FORMAT_VERSION;
  if (stored.some(isNewer)) {
    return { id, problem: "was saved by a newer version of Hangman" };
  }
  const records: JournalRecord[] = [];
  for (const value of stored) {
    const position = records.length + 1;
    if (!isRecord(value)) return { id, problem: `is damaged: record ${position} is malformed` };
    if (value.seq > records.length) {
      return { id, problem: `is damaged: record ${position} is missing` };
    }
    if (value.seq === records.length) records.push(value);
  }
  return records;
}

export function openRound(id: string, stored: readonly unknown[]): SavedRound | Problem {
  const records = settle(id, stored);
  if (isProblem(records)) return records;
  if (records.length === 0) return { id, problem: "is damaged: it has no whole record" };
  const result = replay(records.map((record) => record.event));
  if (result.ok) return { id, records, game: result.game };
  const problem = `is damaged: record ${result.position + 1} could not have happened`;
  return { id, problem: `${problem} (${result.reason})` };
}
