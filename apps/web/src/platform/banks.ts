import { InputError } from "@hangman/engine";
import { IN_COLUMNS, transposed } from "./transpose.ts";

const urls = import.meta.glob<string>("~banks/*.{tsv,txt}", {
  query: "?url",
  import: "default",
  eager: true,
});
const loaded = new Map<string, Promise<string>>();

async function fetchBank(file: string): Promise<string> {
  const url = Object.entries(urls).find(([path]) => path.endsWith(`/${file}`))?.[1];
  if (!url) throw new Error(`There is no word bank named ${file}.`);
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    const text = await response.text();
    return url.endsWith(IN_COLUMNS) ? transposed(text) : text;
  } catch (cause) {
    loaded.delete(file);
    throw new InputError("bank-unreachable", undefined, { cause });
  }
}

/** Fetches each file when it is first needed. */
export function loadBank(file: string): Promise<string> {
  const bank = loaded.get(file) ?? fetchBank(file);
  loaded.set(file, bank);
  return bank;
}
