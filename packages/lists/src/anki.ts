import type { ListBuilder } from "./builder.ts";
import { parseRows, separatorOf } from "./delimited.ts";
import { withoutBlanks } from "./table.ts";

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;
const SOUND = /\[sound:[^[\]]*\]/gi;
const NOT_FIELDS = ["guid", "notetype", "deck", "tags"];
const SEPARATORS = new Map([
  ["tab", "\t"],
  ["comma", ","],
  ["semicolon", ";"],
  ["space", " "],
  ["pipe", "|"],
  ["colon", ":"],
]);

/** Older exports have no settings, and only a sound gives them away. */
export function isAnki(text: string): boolean {
  const start = text.trimStart().slice(0, 5000);
  return SETTING.test(start) || (start.includes("\t") && start.search(SOUND) >= 0);
}

function withoutTags(html: string): string {
  return html
    .replace(/<(style|script)\b[^<]*<\/\1>/gi, "")
    .replace(/<\/?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, " ")
    .replace(/<[a-z/!][^<>]*>/gi, "");
}

export async function readAnki(text: string, list: ListBuilder): Promise<void> {
  const lines = text.trimStart().split("\n");
  const settings = new Map<string, string>();
  let start = 0;
  for (; /^#[^:\t]+:/.test(lines[start] ?? ""); start++) {
    const [, key = "", value = ""] = SETTING.exec(lines[start] ?? "") ?? [];
    settings.set(key.toLowerCase(), value);
  }
  // A spreadsheet pads these lines with empty cells.
  const setting = (key: string): string => /\w*/.exec(settings.get(key)?.trim() ?? "")?.[0] ?? "";
  const notes = lines.slice(start).join("\n");
  const declared = SEPARATORS.get(setting("separator").toLowerCase()) ?? settings.get("separator");
  // A spreadsheet can save the file with another separator, and leave the old setting in it.
  const separator =
    [...SEPARATORS.values()].find((sign) => sign === declared && notes.includes(sign)) ??
    separatorOf(notes, false) ??
    "\t";
  const columnOf = (name: string): number => Number(setting(`${name} column`)) - 1;
  const [otherColumns, deckColumn] = [NOT_FIELDS.map(columnOf), columnOf("deck")];
  const isHtml = setting("html").toLowerCase() !== "false";
  const { decodeHTML } = await import("entities/decode");
  const plain = (field = ""): string => {
    const spoken = field.replace(SOUND, " ").replace(/\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g, "$1");
    return isHtml ? decodeHTML(withoutTags(spoken)) : spoken;
  };

  list.name(settings.get("deck") ?? "");
  for (const row of withoutBlanks(await parseRows(notes, separator))) {
    const [word, clue] = row.filter((_, column) => !otherColumns.includes(column));
    list.add(plain(word), plain(clue), row[deckColumn]?.split("::").at(-1));
  }
}
