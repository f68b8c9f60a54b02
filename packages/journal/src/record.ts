import type { GuessingEvent, Infer, MatchEvent, RoomReported, RoundEvent } from "@hangman/engine";
import * as v from "valibot";
import { withoutInvisible } from "./invisible.ts";

export const FORMAT_VERSION = 1;

/** What a record says of its event, whatever the kind of log. */
export const Stamp = v.object({
  v: v.literal(FORMAT_VERSION),
  /** The event's position in its log, from 0. */
  seq: v.pipe(v.number(), v.integer()),
  /** An ISO 8601 time in UTC. */
  at: v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
});

export type LoggedEvent = RoundEvent | MatchEvent | GuessingEvent | RoomReported;
export type JournalRecord<Event = LoggedEvent> = Infer<typeof Stamp> & { readonly event: Event };

export function recordOf<Event>(event: Event, seq: number, time: Date): JournalRecord<Event> {
  return { v: FORMAT_VERSION, seq, at: time.toISOString(), event };
}

/** As it is read back, or a writer would not know its own record. */
const textOf = ({ event }: JournalRecord): string => JSON.stringify(withoutInvisible(event));

export function sameEvent(one: JournalRecord, other: JournalRecord): boolean {
  return one === other || textOf(one) === textOf(other);
}

/** How many records two copies of a log share before they part, or one of them ends. */
export function sharedPast(one: readonly JournalRecord[], other: readonly JournalRecord[]): number {
  const parting = one.findIndex((record, seq) => {
    const twin = other[seq];
    return !twin || record.at !== twin.at || !sameEvent(record, twin);
  });
  return parting < 0 ? one.length : parting;
}
