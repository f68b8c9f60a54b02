import { createHash } from "node:crypto";
import { commit, type Decision } from "@hangman/journal";
import { clock } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import type { Kind, Logs } from "./stores/store.ts";

export const BOXES: Kind = { one: "box", many: "boxes", lifeMs: LIMITS.boxLifeMs };

type BoxEvent =
  { readonly type: "box.opened" } | { readonly type: "result.left"; readonly code: string };

interface BoxRecord {
  readonly v: 1;
  readonly seq: number;
  /** Later than that of the record before, whatever the servers' clocks say. */
  readonly at: string;
  readonly event: BoxEvent;
}

export type Outcome = "saved" | "gone" | "full";

export interface Collected {
  readonly codes: readonly string[];
  /** The time of the box's last record, after which to collect the next time. */
  readonly until: string;
}

/** Links hold the id, from which the secret cannot be worked out. */
export const boxIdOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("hex").slice(0, 32);

const codesIn = (records: readonly BoxRecord[]): string[] =>
  records.flatMap(({ event }) => (event.type === "result.left" ? event.code : []));

function appending(records: readonly BoxRecord[], event: BoxEvent): Decision {
  const [now, lastAt] = [clock.now(), records.at(-1)?.at];
  const at = new Date(lastAt ? Math.max(now, Date.parse(lastAt) + 1) : now).toISOString();
  const record: BoxRecord = { v: 1, seq: records.length, at, event };
  return { records: [record], lastAt, expiresAt: now + LIMITS.boxLifeMs };
}

/** A log for each homework, in which anybody may leave a result. Any call throws if the store fails. */
export class Boxes {
  private readonly logs: Logs;
  /** The last write to each busy box. A whole class takes turns, or each would undo the others' tries. */
  private readonly writes = new Map<string, Promise<unknown>>();

  constructor(logs: Logs) {
    this.logs = logs;
  }

  async open(id: string): Promise<Outcome> {
    if ((await this.read(id)).length > 0) return "saved";
    if ((await this.logs.sweep()).length >= LIMITS.boxes) return "full";
    return this.write(id, (records) => (records.length > 0 ? "saved" : { type: "box.opened" }));
  }

  leave(id: string, code: string): Promise<Outcome> {
    return this.write(id, (records) => {
      const codes = codesIn(records);
      if (records.length === 0) return "gone";
      if (codes.includes(code)) return "saved";
      const bytes = codes.reduce((sum, { length }) => sum + length, code.length);
      const isFull = codes.length >= LIMITS.resultsInABox || bytes > LIMITS.bytesInABox;
      return isFull ? "full" : { type: "result.left", code };
    });
  }

  /** It takes nothing out, so an answer that is lost loses no result. Null if there is no such box. */
  async collect(secret: string, after: string): Promise<Collected | null> {
    const records = await this.read(boxIdOf(secret));
    const last = records.at(-1);
    return last ? { codes: codesIn(records.filter(({ at }) => at > after)), until: last.at } : null;
  }

  private read(id: string): Promise<BoxRecord[]> {
    return this.logs.read(id) as Promise<BoxRecord[]>;
  }

  private write(
    id: string,
    decide: (records: readonly BoxRecord[]) => BoxEvent | Outcome,
  ): Promise<Outcome> {
    const inTurn = async (): Promise<Outcome> => {
      let records = await this.read(id);
      let outcome: Outcome = "saved";
      await commit(this.logs, id, {
        decide() {
          const decided = decide(records);
          if (typeof decided !== "string") return appending(records, decided);
          outcome = decided;
          return null;
        },
        catchUp: async () => {
          const known = records.at(-1)?.at;
          records = await this.read(id);
          if (records.at(-1)?.at === known) throw new Error("A write to a box was lost.");
        },
      });
      return outcome;
    };
    // If the store fails, those who are waiting hear of it at once.
    const written = (this.writes.get(id) ?? Promise.resolve()).then(inTurn);
    this.writes.set(id, written);
    return written.finally(() => this.writes.get(id) === written && this.writes.delete(id));
  }
}
