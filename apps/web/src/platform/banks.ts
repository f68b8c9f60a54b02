import { InputError } from "@hangman/engine";
import { fetchText } from "./fetch-text.ts";

/** Set by the build. */
declare const BANKS_FOLDER: string;

export async function loadBank(file: string): Promise<string> {
  try {
    return await fetchText(BANKS_FOLDER, file);
  } catch (cause) {
    throw new InputError("bank-unreachable", undefined, { cause });
  }
}
