import { existsSync } from "node:fs";
import { basename } from "node:path";
import { findResults } from "@hangman/challenge";
import { MAX_RESULTS_BYTES, readRoster, type Source, sourcesInFile } from "@hangman/classroom";
import { excerpt, InputError } from "@hangman/engine";
import { MAX_LIST_BYTES, readCells } from "@hangman/lists";
import { aboutFile, readUpTo } from "./files.ts";

/** The texts of some files. What is no file must hold result codes itself, and counts as a line. */
export async function resultsIn(...given: readonly string[]): Promise<Source[]> {
  const typed = given.filter((path) => path !== "-" && !existsSync(path));
  const stray = typed.find((text) => findResults(text).next().done);
  if (stray !== undefined) throw new InputError("not-results", { given: excerpt(stray) });
  const files = await Promise.all(given.filter((path) => !typed.includes(path)).map(sourcesAt));
  return [...files.flat(), { text: typed.join("\n") }];
}

async function sourcesAt(path: string): Promise<Source[]> {
  try {
    const name = path === "-" ? undefined : excerpt(basename(path));
    return await sourcesInFile(readUpTo(path, MAX_RESULTS_BYTES), readCells, name);
  } catch (error) {
    throw aboutFile(path, error);
  }
}

export async function rosterIn(path: string): Promise<string[]> {
  try {
    const names = readRoster(await readCells(readUpTo(path, MAX_LIST_BYTES), path, "first"));
    if (names.length === 0) throw new InputError("roster-empty");
    return names;
  } catch (error) {
    throw aboutFile(path, error);
  }
}
