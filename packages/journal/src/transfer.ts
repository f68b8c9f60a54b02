import { InputError } from "@hangman/engine";
import * as v from "valibot";
import { orThrow } from "./access.ts";
import { dailyOf, isLogId, kindOf } from "./ids.ts";
import type { Journal } from "./journal.ts";
import { formatOf, isProblem, type Log, openLog, type Problem, settle } from "./log.ts";
import { type JournalRecord, sameEvent } from "./record.ts";

export const MAX_IMPORT_BYTES = 256 * 1024 * 1024;
const FORMAT = "hangman-export";
const VERSIONS = { roundsOnly: 1, newest: 2 };

const Header = v.object({
  format: v.literal(FORMAT),
  version: v.unknown(),
  /** The count of logs is what shows that a file was cut at the end of a line. */
  rounds: v.pipe(v.number(), v.integer()),
});
const Line = v.object({ id: v.unknown(), records: v.array(v.unknown()) });

/** Awaited, so that a page can use it to let the browser paint. */
export type Progress = (stage: "checking" | "saving", done: number, total: number) => unknown;

export interface Export {
  /** JSON Lines, each with its line end: a header, then one log a line. */
  readonly lines: string[];
  readonly rounds: number;
  readonly matches: number;
  readonly problems: readonly Problem[];
}

export interface ImportReport {
  readonly added: number;
  readonly extended: number;
  readonly unchanged: number;
  /** Logs whose saved copy went another way, or cannot be opened. The saved copy stays. */
  readonly conflicts: readonly string[];
  readonly hasMatches: boolean;
}

type Transferred = Pick<Log, "id" | "records">;

export async function exportRounds(journal: Journal): Promise<Export> {
  const digests = await journal.digests();
  const ids = digests.filter((digest) => !isProblem(digest)).map((digest) => digest.id);
  const logs: Transferred[] = [];
  for (const id of ids.sort()) {
    const records = settle(formatOf(id), id, await journal.read(id));
    if (!isProblem(records) && records.length > 0) logs.push({ id, records });
  }
  const kinds = logs.map(({ id }) => kindOf(id));
  const matches = kinds.filter((kind) => kind === "match").length;
  // The lowest version that will do, so that an older release can still take the file.
  const version = kinds.every((kind) => kind === "round") ? VERSIONS.roundsOnly : VERSIONS.newest;
  const header = { format: FORMAT, version, rounds: logs.length };
  return {
    lines: [header, ...logs].map((line) => `${JSON.stringify(line)}\n`),
    rounds: logs.length - matches,
    matches,
    problems: digests.filter(isProblem),
  };
}

/** What a file's log adds to the saved one, or null if the two went different ways. */
function addition(saved: readonly JournalRecord[], log: Transferred): JournalRecord[] | null {
  const { id, records } = log;
  // Every device starts a day's puzzle by itself, at its own time and maybe with a corrected clue.
  const from = dailyOf(id) === null ? 0 : 1;
  if (saved.some((own, seq) => seq >= from && !sameEvent(own, records[seq] ?? own))) return null;
  const more = records.slice(saved.length);
  const isJoined = saved.length > 0 && more.length > 0;
  return isJoined && isProblem(openLog(formatOf(id), id, [...saved, ...more])) ? null : more;
}

/** Checks the whole file before it saves anything, so a wrong one changes nothing. */
export async function importRounds(
  journal: Journal,
  text: string,
  progress?: Progress,
): Promise<ImportReport> {
  const logs = await parseExport(text, progress);
  const report = { added: 0, extended: 0, unchanged: 0, conflicts: [] as string[] };
  for (const [index, log] of logs.entries()) {
    const saved = settle(formatOf(log.id), log.id, await journal.read(log.id));
    const more = isProblem(saved) ? null : addition(saved, log);
    if (!more) report.conflicts.push(log.id);
    else if (more.length === 0) report.unchanged += 1;
    else {
      await journal.append(log.id, more);
      report[more.length === log.records.length ? "added" : "extended"] += 1;
    }
    await progress?.("saving", index + 1, logs.length);
  }
  return { ...report, hasMatches: logs.some(({ id }) => kindOf(id) === "match") };
}

function parseLine<Value>(schema: v.GenericSchema<Value>, line: string): Value | null {
  try {
    return v.parse(schema, JSON.parse(line));
  } catch {
    return null;
  }
}

async function parseExport(text: string, progress?: Progress): Promise<Transferred[]> {
  const [first, ...lines] = text.trim().match(/[^\r\n]+/g) ?? [];
  if (first === undefined) throw new InputError("export-empty");
  const header = parseLine(Header, first);
  if (!header) throw new InputError("not-an-export");
  if (!Object.values<unknown>(VERSIONS).includes(header.version)) {
    throw new InputError("export-newer");
  }
  const total = header.rounds;
  const filled = lines.filter((line) => line.trim() !== "");
  if (filled.length !== total) {
    const code = filled.length < total ? "export-cut-short" : "export-too-long";
    throw new InputError(code, { total, count: filled.length });
  }
  const logs: Transferred[] = [];
  for (const line of filled) {
    logs.push(parseLog(line, logs.length + 1));
    await progress?.("checking", logs.length, total);
  }
  return logs;
}

function parseLog(text: string, number: number): Transferred {
  const line = parseLine(Line, text);
  if (!line) throw new InputError("export-damaged", { number });
  if (!isLogId(line.id)) throw new InputError("export-bad-id", { number });
  const { id, records } = orThrow(openLog(formatOf(line.id), line.id, line.records));
  return { id, records };
}
