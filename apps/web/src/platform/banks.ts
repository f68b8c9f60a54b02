import { InputError } from "@hangman/engine";

/** Set by the build. */
declare const BANKS_FOLDER: string;

export async function loadBank(file: string): Promise<string> {
  const path = `${BANKS_FOLDER}/${file}.txt`;
  try {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    return await response.text();
  } catch (cause) {
    throw new InputError("bank-unreachable", undefined, { cause });
  }
}
