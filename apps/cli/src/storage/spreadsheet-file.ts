import { existsSync, statSync } from "node:fs";
import { extname } from "node:path";
import { excerpt, InputError } from "@hangman/engine";
import { type Sheet, xlsxOf } from "@hangman/messages/spreadsheet";
import { saveAs } from "./named-file.ts";

export interface Spreadsheet {
  csv(): Promise<string>;
  sheets(): Sheet[];
}

function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map(
    (path) => existsSync(path) && statSync(path, { bigint: true }),
  );
  return !!first && !!second && first.dev === second.dev && first.ino === second.ino;
}

/** Writes xlsx or CSV, by the path's ending, but never over a file that it was made from. */
export async function writeSpreadsheet(
  path: string,
  { csv, sheets }: Spreadsheet,
  inputs: readonly (string | undefined)[],
  yes?: boolean,
): Promise<void> {
  const ending = extname(path).toLowerCase();
  const values = { path: excerpt(path, 200) };
  if (ending !== ".xlsx" && ending !== ".csv") throw new InputError("out-ending", values);
  if (inputs.some((input) => input && isSameFile(input, path)))
    throw new InputError("out-is-input", values);
  const content = await (ending === ".csv" ? csv() : xlsxOf(sheets()));
  await saveAs(path, content, { yes });
}
