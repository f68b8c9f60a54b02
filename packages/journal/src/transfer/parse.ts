import { InputError } from "@hangman/engine";
import * as v from "valibot";
import { orThrow } from "../access.ts";
import { isClassId, isLogId } from "../ids.ts";
import { type KeptList, parseKeptList } from "../kept-lists.ts";
import { formatOf, openLog } from "../log.ts";
import { type Contents, FORMAT, type Transferred, VERSION } from "./file.ts";
import type { ClassLog } from "./lists-and-settings.ts";

// These are functions, so that a plain round does not pay for making them.
const headerSchema = () =>
  v.object({
    format: v.literal(FORMAT),
    version: v.unknown(),
    /** The count of logs is what shows that a file was cut at the end of a line. */
    rounds: v.pipe(v.number(), v.integer()),
    /** Each has a line after the logs. */
    lists: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
    /** Each has a line after the lists. */
    classes: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
    settings: v.optional(v.record(v.string(), v.unknown())),
  });
const logSchema = () => v.object({ id: v.unknown(), records: v.array(v.unknown()) });

/** Awaited, so that a page can use it to let the browser paint. */
export type Progress = (stage: "checking" | "saving", done: number, total: number) => unknown;

function parseLine<Value>(schema: v.GenericSchema<unknown, Value>, line: string): Value | null {
  try {
    return v.parse(schema, JSON.parse(line));
  } catch {
    return null;
  }
}

export async function parseExport(text: string, progress?: Progress): Promise<Contents> {
  const [first, ...lines] = text.trim().match(/[^\r\n]+/g) ?? [];
  if (first === undefined) throw new InputError("export-empty");
  const header = parseLine(headerSchema(), first);
  if (!header) throw new InputError("not-an-export");
  if (![1, 2, VERSION].some((known) => known === header.version)) {
    throw new InputError("export-newer");
  }
  const total = header.rounds;
  const filled = lines.filter((line) => line.trim() !== "");
  const others = header.lists + header.classes;
  if (filled.length < total || filled.length > total + others) {
    const code = filled.length < total ? "export-cut-short" : "export-too-long";
    throw new InputError(code, {
      total,
      count: filled.length < total ? filled.length : filled.length - others,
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
  const classes: ClassLog[] = [];
  while (classes.length < header.classes) {
    const line = parseLine(logSchema(), filled[total + lists.length + classes.length] ?? "");
    if (!isClassId(line?.id))
      throw new InputError("export-class-damaged", { number: classes.length + 1 });
    classes.push({ id: line.id, records: line.records });
  }
  return { logs, lists, classes, settings: header.settings ?? {} };
}

function parseLog(text: string, number: number): Transferred {
  const line = parseLine(logSchema(), text);
  if (!line) throw new InputError("export-damaged", { number });
  if (!isLogId(line.id)) throw new InputError("export-bad-id", { number });
  const { id, records } = orThrow(openLog(formatOf(line.id), line.id, line.records));
  return { id, records };
}
