import { InputError } from "@hangman/engine";
import { dailyOf, isMatchId } from "../ids.ts";
import type { Journal } from "../journal.ts";
import { formatOf, isProblem, openLog, settle } from "../log.ts";
import { type JournalRecord, sameEvent } from "../record.ts";
import { commit } from "../store.ts";
import type { Transferred } from "./file.ts";
import { adopt, type ListsAndSettings, type Taken } from "./lists-and-settings.ts";
import { type Progress, parseExport } from "./parse.ts";

// Enough to keep a browser's storage busy.
const LOGS_AT_ONCE = 100;

export interface ImportReport extends Taken {
  readonly added: number;
  readonly extended: number;
  readonly unchanged: number;
  /** Logs and classes whose saved copy was damaged, and has been set aside. */
  readonly mended: readonly string[];
  /** Logs whose saved copy went another way, or is from a newer version. The saved copy stays. */
  readonly conflicts: readonly string[];
  readonly hasMatches: boolean;
  /** How many classes are new, or have something new. */
  readonly classes: number;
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

async function merge(
  journal: Journal,
  log: Transferred,
): Promise<"added" | "extended" | "unchanged" | "conflict"> {
  let more: readonly JournalRecord[] | null = log.records;
  const saved = await commit(journal, log.id, {
    decide: () => (more?.length ? { records: more } : null),
    async catchUp() {
      const known = settle(formatOf(log.id), log.id, await journal.read(log.id));
      const next = isProblem(known) ? null : addition(known, log);
      if (next?.length === more?.length) throw new InputError("write-lost");
      more = next;
    },
  });
  if (saved) return saved.records.length === log.records.length ? "added" : "extended";
  return more ? "unchanged" : "conflict";
}

/** Those of the logs whose saved copy was damaged. */
async function setAsideDamaged(journal: Journal, logs: readonly Transferred[]): Promise<string[]> {
  if (!journal.setAside || logs.length === 0) return [];
  const ids = new Set(logs.map(({ id }) => id));
  const damaged = (await journal.digests())
    .filter(isProblem)
    .filter(({ id, problem }) => ids.has(id) && problem.code !== "log-newer");
  for (const { id } of damaged) await journal.setAside(id);
  return damaged.map(({ id }) => id);
}

/** Checks the whole file before it saves anything, so a wrong one changes nothing. */
export async function importRounds(
  journal: Journal,
  text: string,
  progress?: Progress,
  own?: ListsAndSettings,
): Promise<ImportReport> {
  const { logs, lists, classes, settings } = await parseExport(text, progress);
  for (const log of classes) own?.classes?.check(log);
  const mended = await setAsideDamaged(journal, logs);
  const report = { added: 0, extended: 0, unchanged: 0, classes: 0, conflicts: [] as string[] };
  for (let start = 0; start < logs.length; start += LOGS_AT_ONCE) {
    const batch = logs.slice(start, start + LOGS_AT_ONCE);
    const merged = batch.map(async (log) => [log.id, await merge(journal, log)] as const);
    for (const [id, outcome] of await Promise.all(merged)) {
      if (outcome === "conflict") report.conflicts.push(id);
      else if (!mended.includes(id)) report[outcome] += 1;
    }
    await progress?.("saving", start + batch.length, logs.length);
  }
  for (const log of classes) {
    const outcome = await own?.classes?.adopt(log);
    if (outcome === "mended") mended.push(log.id);
    if (outcome === "extended") report.classes += 1;
  }
  const taken = own
    ? await adopt(own, lists, settings)
    : { lists: 0, settings: 0, keptSettings: 0 };
  return { ...report, ...taken, mended, hasMatches: logs.some(({ id }) => isMatchId(id)) };
}
