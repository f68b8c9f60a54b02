import { existsSync } from "node:fs";
import { classReport, missedWords, type WeekReport, weekReport } from "@hangman/classroom";
import { excerpt, InputError } from "@hangman/engine";
import { isMatchId } from "@hangman/journal";
import { reportGrid, reportJson, say } from "@hangman/messages";
import { classGrid, classSheets, pupilName, remarkText } from "@hangman/messages/classroom";
import { csvOf, reportSheets } from "@hangman/messages/spreadsheet";
import { savedReport } from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import type { Options } from "../arguments/options.ts";
import { print, printJson, warn, write } from "../line/output.ts";
import { openJournal } from "../storage/ports.ts";
import { resultsIn, rosterIn } from "../storage/results-file.ts";
import { type Spreadsheet, writeSpreadsheet } from "../storage/spreadsheet-file.ts";
import { classLines } from "../text/class-report.ts";
import { reportLines, resultCodeLines } from "../text/report.ts";

/** A report in each of its forms. */
interface Forms extends Spreadsheet {
  json(): object;
  lines(): string[];
  readonly remarks: readonly string[];
}

async function ofMatch(id: string | undefined, options: Options): Promise<Forms> {
  if (options.roster !== undefined) throw new InputError("roster-without-results");
  const report = await savedReport(await openJournal(options), id);
  const { code } = report;
  return {
    json: () => ({ ...reportJson(report, report.id, code), remarks: [] }),
    lines: () => [
      ...reportLines(report),
      ...(code ? ["", ...resultCodeLines(code, options.site, report.handIn)] : []),
    ],
    csv: () => csvOf(reportGrid(report)),
    sheets: () => reportSheets(report),
    remarks: [],
  };
}

function assignmentJson(report: WeekReport): object {
  const { title, players, words } = reportJson(report, null, null);
  const tries = report.players.map(({ total, number, isBest }, at) => ({
    ...players[at],
    ...{ total, try: number, isBest },
  }));
  return { title, players: tries, words, missing: report.missing };
}

async function ofClass(operands: readonly string[], options: Options): Promise<Forms> {
  const roster = options.roster === undefined ? [] : await rosterIn(options.roster);
  const sources = await resultsIn(...operands);
  const register = await classReport(sources, roster);
  const { weeks, remarks } = register;
  function json(): object {
    const reports = weeks.map(weekReport);
    const largest = reports.reduce((most, next) =>
      next.players.length > most.players.length ? next : most,
    );
    return {
      ...reportJson(largest, null, null),
      assignments: reports.map(assignmentJson),
      reteach: missedWords(weeks).map(({ text, missedBy }) => ({
        text,
        missedBy: missedBy.map(pupilName),
      })),
      remarks: remarks.map((remark) => ({ code: remark.code, text: remarkText(remark) })),
    };
  }
  return {
    json,
    lines: () => classLines(register),
    csv: () => csvOf(classGrid(register)),
    sheets: () => classSheets(register),
    remarks: remarks.map(remarkText),
  };
}

export async function report({ operands, options }: Invocation): Promise<void> {
  const [id, ...others] = operands;
  const isId = id === undefined || (isMatchId(id) && others.length === 0 && !existsSync(id));
  const forms = await (isId ? ofMatch(id, options) : ofClass(operands, options));
  const { json, csv, out, roster } = options;
  if (out !== undefined) await writeSpreadsheet(out, forms, [...operands, roster], options.yes);
  if (json) printJson(forms.json());
  else if (csv) write(await forms.csv());
  else print(out === undefined ? forms.lines() : say("out-written", { path: excerpt(out, 200) }));
  for (const remark of forms.remarks) warn(remark);
}
