import { existsSync } from "node:fs";
import { classReport } from "@hangman/challenge";
import type { Notice, Report } from "@hangman/engine";
import { kindOf } from "@hangman/journal";
import { reportCsv, reportJson, say } from "@hangman/messages";
import { savedReport } from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import { noticeJson } from "../line/json.ts";
import { print, printJson, warn, write } from "../line/output.ts";
import { openJournal } from "../storage/ports.ts";
import { resultsIn } from "../storage/results-file.ts";
import { reportLines, resultCodeLines } from "../text/report.ts";

interface Wanted extends Report {
  readonly id: string | null;
  readonly code: string | null;
  readonly remarks: readonly Notice[];
}

async function reportFor({ operands, options }: Invocation): Promise<Wanted> {
  const [id, ...others] = operands;
  const isId =
    id === undefined || (kindOf(id) === "match" && others.length === 0 && !existsSync(id));
  if (isId) return { ...(await savedReport(await openJournal(options), id)), remarks: [] };
  const texts = await Promise.all(operands.map(resultsIn));
  return { ...classReport(texts.join("\n")), id: null, code: null };
}

export async function report(invocation: Invocation): Promise<void> {
  const { json, csv, site } = invocation.options;
  const report = await reportFor(invocation);
  const { id, code, remarks } = report;
  if (json) printJson({ ...reportJson(report, id, code), remarks: remarks.map(noticeJson) });
  else if (csv) write(await reportCsv(report));
  else print([...reportLines(report), ...(code ? ["", ...resultCodeLines(code, site)] : [])]);
  for (const remark of remarks) warn(say(remark));
}
