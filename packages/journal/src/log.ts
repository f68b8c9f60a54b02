import {
  type Chart,
  type Game,
  type Guessing,
  GuessingEvent,
  guessingChart,
  keptReportChart,
  type Match,
  MatchEvent,
  type MessageId,
  matchChart,
  type Notice,
  notice,
  RoomReported,
  RoundEvent,
  replayChart,
  roundChart,
  unknownRuleIn,
} from "@hangman/engine";
import * as v from "valibot";
import { isMatchId, kindOf } from "./ids.ts";
import { withoutInvisible } from "./invisible.ts";
import { FORMAT_VERSION, type JournalRecord, type LoggedEvent, recordOf, Stamp } from "./record.ts";
import { winnersAmong } from "./store.ts";

/** What a kind of log holds, and the chart that replays it. */
export interface LogFormat<State, Event> {
  readonly chart: Chart<State, Event>;
  /** Checks the shape only. Whether the event could have happened is for the chart to say. */
  isRecord(value: unknown): value is JournalRecord<Event>;
  hasUnknownRule(value: unknown): boolean;
}

function logFormat<State, Event>(
  chart: Chart<State, Event>,
  event: v.GenericSchema,
): LogFormat<State, Event> {
  const record = v.object({ ...Stamp.entries, event });
  return {
    chart,
    isRecord: (value): value is JournalRecord<Event> => v.is(record, value),
    hasUnknownRule: (value) => unknownRuleIn(v.safeParse(record, value).issues) !== null,
  };
}

export const FORMATS: {
  readonly round: LogFormat<Game, RoundEvent>;
  readonly match: LogFormat<Match, MatchEvent>;
  readonly guessing: LogFormat<Guessing, GuessingEvent>;
  readonly room: LogFormat<RoomReported, RoomReported>;
} = {
  round: logFormat(roundChart, RoundEvent),
  match: logFormat(matchChart, MatchEvent),
  guessing: logFormat(guessingChart, GuessingEvent),
  room: logFormat(keptReportChart, RoomReported),
};

export function formatOf(id: string): LogFormat<unknown, LoggedEvent> {
  return FORMATS[kindOf(id)];
}

/** The records of one round, match or guessing game, and the state that they lead to. */
export interface Log<State = unknown, Event = LoggedEvent> {
  readonly id: string;
  readonly records: readonly JournalRecord<Event>[];
  readonly state: State;
  /** How many of the records are known to be in the journal. A new log has none there. */
  readonly stored?: number;
}

export type RoundLog = Log<Game, RoundEvent>;
export type MatchLog = Log<Match, MatchEvent>;
export type GuessingLog = Log<Guessing, GuessingEvent>;

/** The log after one more event, or why that cannot happen. */
export function extended<Extended extends Log>(
  log: Extended,
  event: Extended["records"][number]["event"],
  time: Date,
): Extended | Notice {
  const { chart } = formatOf(log.id);
  const state = chart.step(log.state, event);
  if (!state) return chart.whyRefused(log.state, event) ?? { code: "not-now" };
  const record = recordOf<LoggedEvent>(event, log.records.length, time);
  return { ...log, state, records: [...log.records, record] };
}

/** A log that cannot be opened. It is reported, and left as it is. */
export interface Problem {
  readonly id: string;
  readonly problem: Notice;
}

export function isProblem(value: object): value is Problem {
  return "problem" in value;
}

export function problemWith(id: string, code: MessageId, values?: Notice["values"]): Problem {
  const log = notice("log-name", { kind: isMatchId(id) ? "match" : kindOf(id), id });
  return { id, problem: notice(code, { log, ...values }) };
}

const Newer = v.object({ v: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

/** The records of a log, checked, or what is wrong with them. */
export function settle<Event>(
  format: LogFormat<unknown, Event>,
  id: string,
  stored: readonly unknown[],
): JournalRecord<Event>[] | Problem {
  if (stored.some((value) => v.is(Newer, value))) return problemWith(id, "log-newer");
  const records: JournalRecord<Event>[] = [];
  for (const value of winnersAmong(stored)) {
    const position = records.length + 1;
    if (!format.isRecord(value)) {
      return format.hasUnknownRule(value)
        ? problemWith(id, "log-newer")
        : problemWith(id, "record-malformed", { position });
    }
    if (value.seq > records.length) return problemWith(id, "record-missing", { position });
    records.push(withoutInvisible(value));
  }
  return records;
}

export function openLog<State, Event>(
  format: LogFormat<State, Event>,
  id: string,
  stored: readonly unknown[],
): Log<State, Event> | Problem {
  const records = settle(format, id, stored);
  if (isProblem(records)) return records;
  if (records.length === 0) return problemWith(id, "log-empty");
  const events = records.map((record) => record.event);
  const result = replayChart(format.chart, events);
  if (result.ok) return { id, records, state: result.state, stored: records.length };
  const { position, reason } = result;
  return problemWith(id, "record-impossible", { position: position + 1, reason });
}
