/// <reference path="../../../types/papaparse.d.ts" />
import { InputError } from "@hangman/engine";
import type { ListBuilder } from "./builder.ts";
import { filledCells, findHeader, type Row } from "./header.ts";
import { cleanLine, firstLines, headingOf, unmarked } from "./lines.ts";
import { CLUE_SIGN } from "./plain.ts";
import { readTable, withoutBlanks } from "./table.ts";

const SEPARATORS = ["\t", ";", "|", ","];
const EXCEL_HINT = /^"?sep=([\t;|,:])"?.*\n/i;
const MAX_ROWS = 2_000_000;

function hasHeader(lines: readonly string[], separator: string): boolean {
  const rows = withoutBlanks(lines.map((line) => line.split(separator)));
  return filledCells(rows[findHeader(rows)?.row ?? -1] ?? []).length > 1;
}

/** How far a line speaks for a separator, from 0 to 1. One with a space after it may be prose. */
function vote(line: string, separator: string): number {
  const at = line.indexOf(separator);
  if (at < 0) return 0;
  if (separator === "\t") return 1;
  if (CLUE_SIGN.test(line.slice(0, at))) return 0.1;
  if (!/^ +[^" ]/.test(line.slice(at + 1))) return 1;
  return separator === "," ? 0.4 : 0.7;
}

/** What sets the text's columns apart, or null if it is plain text. */
export function separatorOf(text: string, isNamedTable: boolean): string | null {
  const hinted = EXCEL_HINT.exec(text)?.[1];
  if (hinted) return hinted;
  const top = firstLines(text);
  const headed = SEPARATORS.find((separator) => hasHeader(top, separator));
  if (headed) return headed;
  const lines = firstLines(top.join("\n").replace(/"[^"]*"/g, '"'))
    .map((line) => unmarked(cleanLine(line)))
    .filter((line) => headingOf(line) === null);
  const votes = SEPARATORS.map((separator) =>
    lines.reduce((sum, line) => sum + vote(line, separator), 0),
  );
  const most = Math.max(...votes);
  const best = most > 0 ? (SEPARATORS[votes.indexOf(most)] ?? ",") : ",";
  if (isNamedTable) return best;
  return most > lines.length / 2 && (lines.length > 1 || best === "\t") ? best : null;
}

export async function parseRows(text: string, delimiter: string): Promise<Row[]> {
  const lines = text.split("\n", MAX_ROWS + 1);
  if (lines.length > MAX_ROWS) throw new InputError("list-too-many-rows", { max: MAX_ROWS });
  if (!text.includes('"')) return lines.map((line) => line.split(delimiter));

  const { default: Papa } = await import("papaparse");
  const spaceBeforeQuote = new RegExp(`(^|[${delimiter}]) {1,20}(?="[^"])`, "gm");
  const parse = (part: string): Row[] | null => {
    const { data, errors } = Papa.parse(part.replace(spaceBeforeQuote, "$1"), {
      delimiter,
      newline: "\n",
    });
    return errors.length === 0 ? data : null;
  };
  // Quizlet and people do not escape quotes. Going line by line keeps one from swallowing the rest.
  const parseLine = (line: string): Row =>
    (line.includes('"') && parse(line)?.[0]) || line.split(delimiter);
  return parse(text) ?? lines.map(parseLine);
}

export async function readDelimited(
  text: string,
  separator: string,
  list: ListBuilder,
): Promise<void> {
  readTable(await parseRows(text.replace(EXCEL_HINT, ""), separator), list);
}
