import { InputError } from "@hangman/engine";
import { isAnki, readAnki } from "./anki.ts";
import { ListBuilder, type WordList } from "./builder.ts";
import { isZip, MAX_LIST_BYTES, MAX_LIST_MEGABYTES, textOf } from "./bytes.ts";
import { readDelimited, separatorOf } from "./delimited.ts";
import { isHunspell, readHunspell } from "./hunspell.ts";
import { readPlain } from "./plain.ts";

const XML_START = /^\s*<(?:\?xml|!DOCTYPE|!--|kvtml)/;

/** A list copied from a chat often comes inside a Markdown fence. */
function unfenced(text: string): string {
  return text.includes("```") ? text.replace(/^```\w*$\n?/gm, "") : text;
}

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

/** The content decides the kind. The extension only settles what the content leaves open. */
async function readText(text: string, extension: string, list: ListBuilder): Promise<void> {
  if (XML_START.test(text)) return (await import("./kvtml.ts")).readKvtml(text, list);
  if (isJson(text)) throw new InputError("list-is-json");
  if (isAnki(text)) return readAnki(text, list);
  if (isHunspell(text, extension)) return readHunspell(text, list);
  const separator = separatorOf(text, extension === "csv" || extension === "tsv");
  return separator ? readDelimited(text, separator, list) : readPlain(text, list);
}

/** Throws an InputError whose notice reads well after "FILE: ". */
export async function readList(bytes: Uint8Array, fileName = ""): Promise<WordList> {
  if (bytes.length > MAX_LIST_BYTES)
    throw new InputError("list-too-large", { megabytes: MAX_LIST_MEGABYTES });
  const extension = /\.(\w+)$/.exec(fileName.toLowerCase())?.[1] ?? "";
  const list = new ListBuilder();
  if (isZip(bytes)) (await import("./xlsx.ts")).readXlsx(bytes, list);
  else await readText(unfenced(textOf(bytes)), extension, list);
  return list.finish();
}
