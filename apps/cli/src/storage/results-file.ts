import { existsSync } from "node:fs";
import { holdsResult, MAX_RESULTS_BYTES } from "@hangman/challenge";
import { excerpt, InputError } from "@hangman/engine";
import { decodeText } from "@hangman/lists";
import { aboutFile, readUpTo } from "./files.ts";

/** The text of a file, or what was typed if that holds result codes itself. */
export async function resultsIn(pathOrText: string): Promise<string> {
  if (pathOrText !== "-" && !existsSync(pathOrText)) {
    if (holdsResult(pathOrText)) return pathOrText;
    throw new InputError("not-results", { given: excerpt(pathOrText) });
  }
  try {
    return await decodeText(readUpTo(pathOrText, MAX_RESULTS_BYTES));
  } catch (error) {
    throw aboutFile(pathOrText, error);
  }
}
