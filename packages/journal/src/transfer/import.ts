import { dailyOf, kindOf } from "../ids.ts";
import type { Journal } from "../journal.ts";
import { formatOf, isProblem, openLog, settle } from "../log.ts";
import { type JournalRecord, sameEvent } from "../record.ts";
import { adopt, type Belongings, type Taken } from "./belongings.ts";
import type { Transferred } from "./file.ts";
import { type Progress, parseExport } from "./parse.ts";

export interface ImportReport extends Taken {
  readonly added: number;
  readonly extended: number;
  readonly unchanged: number;
  /** Logs whose saved copy went another way, or cannot be opened. The saved copy stays. */
  readonly conflicts: readonly string[];
  readonly hasMatches: boolean;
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
  own?: Belongings,
): Promise<ImportReport> {
  const { logs, lists, settings } = await parseExport(text, progress);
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
  const taken = own ? await adopt(own, lists, settings) : { lists: 0, settings: 0 };
  return { ...report, ...taken, hasMatches: logs.some(({ id }) => kindOf(id) === "match") };
}
