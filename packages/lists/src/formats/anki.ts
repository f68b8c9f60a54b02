import { clip } from "../cells/cells.ts";
import { checkParts } from "../limits.ts";
import type { Grid, Role } from "../types.ts";
import { parseCsv } from "./csv.ts";

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)/gim;
const SOUND = /\[sound:[^[\]]*\]/gi;
const CLOZE = /\{\{c\d+::((?:(?!::)[^{}])*)(?:::[^{}]*)?\}\}/g;
const SEPARATORS = { tab: "\t", semicolon: ";", pipe: "|", comma: ",", colon: ":", space: " " };

/** The settings and comments on top. */
const headOf = (text: string): string => /^(?:#.*\n*){0,200}/.exec(text.trimStart())?.[0] ?? "";

/** Older exports have no settings, and only a sound gives them away. */
export function isAnki(text: string): boolean {
  const start = text.slice(0, 5000);
  return headOf(text).search(SETTING) >= 0 || (start.includes("\t") && start.search(SOUND) >= 0);
}

/** One may hold another, so the innermost go first. */
function withoutClozes(field: string): string {
  const opened = field.replace(CLOZE, "$1");
  return opened === field ? field : withoutClozes(opened);
}

function withoutTags(html: string): string {
  return html
    .replace(/<(style|script)\b[^<]*<\/\1>/gi, "")
    .replace(/<\/?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, " ")
    .replace(/<[a-z/!][^<>]*>/gi, "");
}

export async function ankiGrid(text: string): Promise<Grid> {
  const head = headOf(text);
  const notes = text.trimStart().slice(head.length);
  const settings = new Map(
    [...head.matchAll(SETTING)].map(([, key = "", value]) => [key.toLowerCase(), value]),
  );
  // A spreadsheet pads these lines with empty cells, and may save with another separator.
  const setting = (key: string): string =>
    /\w*/.exec(settings.get(key)?.trim() ?? "")?.[0].toLowerCase() ?? "";
  const present = Object.entries(SEPARATORS).filter(([, sign]) => notes.includes(sign));
  const declared = present.find(
    ([name, sign]) => name === setting("separator") || sign === settings.get("separator"),
  );
  const separator = (declared ?? present.find(([, sign]) => "\t;|,".includes(sign)))?.[1] ?? "\t";
  checkParts(notes, new RegExp(`[\n${separator}]`));

  const [deck, ...others] = ["deck", "guid", "notetype", "tags"].map(
    (name) => Number(setting(`${name} column`)) - 1,
  );
  const { decodeHTML } = await import("entities/decode");
  const plain = (field: string): string => {
    const spoken = field.replace(SOUND, " ");
    return withoutClozes(
      clip(setting("html") === "false" ? spoken : decodeHTML(withoutTags(spoken))),
    );
  };
  const cards = await parseCsv(notes.replace(/^# .*/gm, ""), separator);
  const rows = cards.map((card) =>
    card.map((field, at) => (at === deck ? (field.split("::").at(-1) ?? "") : plain(field))),
  );
  const fields: Role[] = ["word", "clue"];
  const columns = Array.from({ length: 6 + Math.min(100, Math.max(0, deck ?? 0)) }, (_, at) =>
    at === deck ? "category" : others.includes(at) ? "skip" : (fields.shift() ?? "skip"),
  );
  const comments = text.match(/^# .*/gm) ?? [];
  return {
    rows,
    comments,
    title: settings.get("deck"),
    fixed: { header: null, columns, aside: {} },
  };
}
