import { basename, parse } from "node:path";
import { cleanText, type Notice, notice } from "@hangman/engine";
import { isHeading, MAX_LIST_BYTES, readList, type WordList } from "@hangman/lists";
import { aboutFile, readUpTo } from "./files.ts";

export async function readListFile(path: string): Promise<WordList> {
  try {
    return await readList(readUpTo(path, MAX_LIST_BYTES), cleanText(basename(path)));
  } catch (error) {
    throw aboutFile(path, error);
  }
}

/** To play with. A list needs a name in the statistics, and most files give it none but their own. */
export async function readNamedList(path: string): Promise<WordList> {
  const list = await readListFile(path);
  return { ...list, title: list.title ?? (cleanText(parse(path).name) || null) };
}

/** Nobody expects a heading to be dealt, so it needs no warning. */
export function skippedNotices({ skipped }: WordList): Notice[] {
  const count = skipped.filter((line) => !isHeading(line)).length;
  return count > 0 ? [notice("file-entries-skipped", { count })] : [];
}
