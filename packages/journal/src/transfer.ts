import { InputError } from "@hangman/engine";
import type { Journal } from "./journal.ts";
import { FORMAT_VERSION, isObject, isRoundId, sameRecord } from "./record.ts";
import {
  describeProblem,
  isProblem,
  openRound,
  type Problem,
  type SavedRound,
  settle,
} from "./round.ts";

export const MAX_IMPORT_BYTES = 256 * 1024 * 1024;
const FORMAT = "hangman-export";

/** Awaited, so that a page can use it to let the browser paint. */
export type Progress = (stage: "checking" | "saving", done: number, total: number) => unknown;

export interface Export {
  /** JSON Lines, each with its line end: a header, then one round a line. */
  readonly lines: string[];
  readonly rounds: number;
  readonly problems: readonly Problem[];
}

export interface ImportReport {
  readonly added: number;
  readonly extended: number;
  readonly unchanged: number;
  /** Rounds whose saved copy went another way, or cannot be opened. The saved copy stays. */
  readonly conflicts: readonly string[];
}

type Transferred = Pick<SavedRound, "id" | "records">;

export async function exportRounds(journal: Journal): Promise<Export> {
  const digests = await journal.digests();
  const ids = digests.filter((digest) => !isProblem(digest)).map((digest) => digest.id);
  const lines: string[] = [];
  for (const id of ids.sort()) {
    const records = settle(id, await journal.read(id));
    if (!isProblem(records) && records.length > 0)
      lines.push(`${JSON.stringify({ id, records })}\n`);
  }
  // The count is what shows that a file was cut at the end of a line.
  const header = { format: FORMAT, version: FORMAT_VERSION, rounds: lines.length };
  return {
    lines: [`${JSON.stringify(header)}\n`, ...lines],
    rounds: lines.length,
    problems: digests.filter(isProblem),
  };
}

/** Checks the whole file before it saves anything, so a wrong one changes nothing. */
export async function importRounds(
  journal: Journal,
  text: string,
  progress?: Progress,
): Promise<ImportReport> {
  const rounds = await parseExport(text, progress);
  const report = { added: 0, extended: 0, unchanged: 0, conflicts: [] as string[] };
  for (const [index, { id, records }] of rounds.entries()) {
    const saved = settle(id, await journal.read(id));
    const agrees = (own: Transferred["records"]): boolean =>
      own.every((record, seq) => sameRecord(record, records[seq] ?? record));
    if (isProblem(saved) || !agrees(saved)) report.conflicts.push(id);
    else if (saved.length >= records.length) report.unchanged += 1;
    else {
      await journal.append(id, records.slice(saved.length));
      report[saved.length === 0 ? "added" : "extended"] += 1;
    }
    await progress?.("saving", index + 1, rounds.length);
  }
  return report;
}

function parseLine(line: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(line);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

async function parseExport(text: string, progress?: Progress): Promise<Transferred[]> {
  const [first, ...lines] = text.trim().match(/[^\r\n]+/g) ?? [];
  if (first === undefined) throw new InputError("The file is empty.");
  const header = parseLine(first);
  if (header?.format !== FORMAT || !Number.isInteger(header.rounds)) {
    throw new InputError("The file is not a Hangman export.");
  }
  if (header.version !== FORMAT_VERSION) {
    throw new InputError("The file was exported by a newer version of Hangman.");
  }
  const total = Number(header.rounds);
  const filled = lines.filter((line) => line.trim() !== "");
  if (filled.length !== total) {
    const fault = filled.length < total ? "is cut short" : "has extra lines";
    throw new InputError(
      `The file ${fault}: it should hold ${total} rounds, not ${filled.length}.`,
    );
  }
  const rounds: Transferred[] = [];
  for (const line of filled) {
    rounds.push(parseRound(line, rounds.length + 1));
    await progress?.("checking", rounds.length, total);
  }
  return rounds;
}

function parseRound(line: string, number: number): Transferred {
  const { id, records } = parseLine(line) ?? {};
  if (!Array.isArray(records)) {
    throw new InputError(`The file is cut short or damaged at round ${number}.`);
  }
  if (!isRoundId(id)) throw new InputError(`Round ${number} of the file has an invalid id.`);
  const round = openRound(id, records);
  if (isProblem(round)) throw new InputError(describeProblem(round));
  return { id, records: round.records };
}

export function describeImport({ added, extended, unchanged, conflicts }: ImportReport): string {
  const counts = `Rounds imported: ${added} new, ${extended} extended, ${unchanged} already here.`;
  if (conflicts.length === 0) return counts;
  const named = conflicts.slice(0, 3).join(", ") + (conflicts.length > 3 ? ", …" : "");
  return `${counts} Kept your own copy of ${conflicts.length} that went another way: ${named}.`;
}
