import { InputError } from "@hangman/engine";
import * as v from "valibot";
import { orThrow } from "./access.ts";
import { dailyOf, isLogId, kindOf } from "./ids.ts";
import type { Journal } from "./journal.ts";
import { type KeptList, parseKeptList, placeAmong } from "./kept-lists.ts";
import { formatOf, isProblem, type Log, openLog, type Problem, settle } from "./log.ts";
import { type JournalRecord, sameEvent } from "./record.ts";

export const MAX_IMPORT_BYTES = 256 * 1024 * 1024;
const FORMAT = "hangman-export";
const VERSIONS = { roundsOnly: 1, newest: 2 };

const WORDS = ["lang", "list", "category", "level", "shortest", "longest"];

const Header = v.object({
  format: v.literal(FORMAT),
  version: v.unknown(),
  /** The count of logs is what shows that a file was cut at the end of a line. */
  rounds: v.pipe(v.number(), v.integer()),
  /** Each has a line after the logs. */
  lists: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  settings: v.optional(v.record(v.string(), v.unknown())),
});
const Line = v.object({ id: v.unknown(), records: v.array(v.unknown()) });

/** By name. The app knows which make sense. */
export type SavedSettings = Readonly<Record<string, unknown>>;

/** What an app keeps beside its journal. */
export interface Belongings {
  lists(): Promise<KeptList[]>;
  keep(list: KeptList): Promise<void>;
  /** Those that the player has changed. */
  settings(): SavedSettings;
  changeSettings(changes: SavedSettings): unknown;
}

/** Awaited, so that a page can use it to let the browser paint. */
export type Progress = (stage: "checking" | "saving", done: number, total: number) => unknown;

export interface Export {
  /** JSON Lines, each with its line end: a header, then one log or list a line. */
  readonly lines: string[];
  readonly rounds: number;
  readonly matches: number;
  readonly lists: number;
  readonly hasSettings: boolean;
  readonly problems: readonly Problem[];
}

export interface ImportReport {
  readonly added: number;
  readonly extended: number;
  readonly unchanged: number;
  /** Logs whose saved copy went another way, or cannot be opened. The saved copy stays. */
  readonly conflicts: readonly string[];
  readonly hasMatches: boolean;
  /** How many of each were taken. */
  readonly lists: number;
  readonly settings: number;
}

type Transferred = Pick<Log, "id" | "records">;

interface Contents {
  readonly logs: readonly Transferred[];
  readonly lists: readonly KeptList[];
  readonly settings: SavedSettings;
}

export async function exportRounds(journal: Journal, own?: Belongings): Promise<Export> {
  const digests = await journal.digests();
  const ids = digests.filter((digest) => !isProblem(digest)).map((digest) => digest.id);
  const logs: Transferred[] = [];
  for (const id of ids.sort()) {
    const records = settle(formatOf(id), id, await journal.read(id));
    if (!isProblem(records) && records.length > 0) logs.push({ id, records });
  }
  const kinds = logs.map(({ id }) => kindOf(id));
  const matches = kinds.filter((kind) => kind === "match").length;
  const [lists, settings] = [(await own?.lists()) ?? [], own?.settings() ?? {}];
  const hasSettings = Object.keys(settings).length > 0;
  // The lowest version that will do, so that an older release can still take the file.
  const isPlain = lists.length === 0 && kinds.every((kind) => kind === "round");
  const header = {
    format: FORMAT,
    version: isPlain ? VERSIONS.roundsOnly : VERSIONS.newest,
    rounds: logs.length,
    lists: lists.length || undefined,
    settings: hasSettings ? settings : undefined,
  };
  return {
    lines: [header, ...logs, ...lists].map((line) => `${JSON.stringify(line)}\n`),
    rounds: logs.length - matches,
    matches,
    lists: lists.length,
    hasSettings,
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

/** Nothing is replaced: a list that differs gets another name, and a changed setting stays. */
async function adopt(
  own: Belongings,
  { lists, settings }: Contents,
): Promise<Pick<ImportReport, "lists" | "settings">> {
  const saved = await own.lists();
  const before = saved.length;
  let listInUse: string | undefined;
  for (const list of lists) {
    const placed = placeAmong(saved, list);
    if (list.id === settings.list) listInUse = placed.id;
    if (saved.includes(placed)) continue;
    await own.keep(placed);
    saved.push(placed);
  }
  const mine = own.settings();
  // A category or a length may not fit the words that were chosen here.
  const hasOwnWords = WORDS.some((name) => name in mine);
  const offered = Object.entries({ ...settings, list: listInUse }).filter(
    ([name, value]) =>
      value !== undefined && !(name in mine) && !(hasOwnWords && WORDS.includes(name)),
  );
  if (offered.length > 0) own.changeSettings(Object.fromEntries(offered));
  return {
    lists: saved.length - before,
    settings: Object.keys(own.settings()).length - Object.keys(mine).length,
  };
}

/** Checks the whole file before it saves anything, so a wrong one changes nothing. */
export async function importRounds(
  journal: Journal,
  text: string,
  progress?: Progress,
  own?: Belongings,
): Promise<ImportReport> {
  const contents = await parseExport(text, progress);
  const { logs } = contents;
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
  const taken = own ? await adopt(own, contents) : { lists: 0, settings: 0 };
  return { ...report, ...taken, hasMatches: logs.some(({ id }) => kindOf(id) === "match") };
}

function parseLine<Value>(schema: v.GenericSchema<unknown, Value>, line: string): Value | null {
  try {
    return v.parse(schema, JSON.parse(line));
  } catch {
    return null;
  }
}

/** By the start of its text. */
export function isExport(start: string): boolean {
  return start.trimStart().startsWith(`{"format":"${FORMAT}"`);
}

async function parseExport(text: string, progress?: Progress): Promise<Contents> {
  const [first, ...lines] = text.trim().match(/[^\r\n]+/g) ?? [];
  if (first === undefined) throw new InputError("export-empty");
  const header = parseLine(Header, first);
  if (!header) throw new InputError("not-an-export");
  if (!Object.values<unknown>(VERSIONS).includes(header.version)) {
    throw new InputError("export-newer");
  }
  const total = header.rounds;
  const filled = lines.filter((line) => line.trim() !== "");
  if (filled.length < total || filled.length > total + header.lists) {
    const code = filled.length < total ? "export-cut-short" : "export-too-long";
    throw new InputError(code, {
      total,
      count: filled.length < total ? filled.length : filled.length - header.lists,
    });
  }
  const logs: Transferred[] = [];
  for (const line of filled.slice(0, total)) {
    logs.push(parseLog(line, logs.length + 1));
    await progress?.("checking", logs.length, total);
  }
  const lists: KeptList[] = [];
  while (lists.length < header.lists) {
    const list = parseKeptList(filled[total + lists.length] ?? "");
    if (!list) throw new InputError("export-list-damaged", { number: lists.length + 1 });
    lists.push(list);
  }
  return { logs, lists, settings: header.settings ?? {} };
}

function parseLog(text: string, number: number): Transferred {
  const line = parseLine(Line, text);
  if (!line) throw new InputError("export-damaged", { number });
  if (!isLogId(line.id)) throw new InputError("export-bad-id", { number });
  const { id, records } = orThrow(openLog(formatOf(line.id), line.id, line.records));
  return { id, records };
}
