import { InputError } from "@hangman/engine";
import { clip, type ListBuilder } from "./builder.ts";
import { decodeText } from "./bytes.ts";
import { findHeader, MAX_COLUMNS, type Row } from "./header.ts";
import { readTable, withoutBlanks } from "./table.ts";
import { type Element, walkXml } from "./xml.ts";
import { unzip } from "./zip.ts";

/** Walks one XML file of the workbook. A missing one has no elements. */
type WalkPart = (path: string, onClose: (element: Element) => void) => void;

const isText = ({ name, parent }: Element): boolean => name === "t" && parent?.name !== "rPh";

/** Excel writes a control character as in `_x000D_`. */
function unescaped(text: string): string {
  return clip(text).replace(/_x([\da-f]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

function sharedStrings(walk: WalkPart): string[] {
  const strings: string[] = [];
  let text = "";
  walk("xl/sharedStrings.xml", (element) => {
    if (isText(element)) text += element.text;
    if (element.name !== "si") return;
    strings.push(unescaped(text));
    text = "";
  });
  return strings;
}

/** The name of each visible sheet by its path, in the order of their tabs. */
function visibleSheets(walk: WalkPart): Map<string, string> {
  const paths = new Map<string | undefined, string>();
  walk("xl/_rels/workbook.xml.rels", ({ attributes: { Id, Target = "" } }) => {
    paths.set(Id, Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`);
  });
  const sheets = new Map<string, string>();
  walk("xl/workbook.xml", ({ name, attributes }) => {
    if (name !== "sheet" || /hidden/i.test(attributes.state ?? "")) return;
    const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    sheets.set(paths.get(id) ?? "", attributes.name ?? "");
  });
  return sheets;
}

/** "B7" is 1. */
function columnOf(reference = ""): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellText(type: string | undefined, value: string, strings: readonly string[]): string {
  if (value === "" || type === "e") return "";
  if (type === "s") return strings[Number(value)] ?? "";
  // Excel turns the words "true" and "false" into these.
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  return unescaped(value);
}

function rowsOf(walk: WalkPart, path: string, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let row: string[] = [];
  let [column, value, lastNumber] = [-1, "", 0];
  walk(path, (element) => {
    const { name, attributes } = element;
    if (name === "v" || isText(element)) value += element.text;
    else if (name === "c") {
      column = columnOf(attributes.r) ?? column + 1;
      const text = cellText(attributes.t, value, strings);
      value = "";
      if (text === "") return;
      if (column >= MAX_COLUMNS) {
        throw new InputError("list-too-many-columns", { max: MAX_COLUMNS });
      }
      while (row.length < column) row.push("");
      row[column] = text;
    } else if (name === "row") {
      // Blank rows are left out of the file, but one can set a title apart.
      const number = Number(attributes.r ?? lastNumber + 1);
      if (number > lastNumber + 1) rows.push([]);
      rows.push(row);
      [row, column, lastNumber] = [[], -1, number];
    }
  });
  return rows;
}

/** Reads the first sheet that has a header, or else the first that has anything. */
export function readXlsx(bytes: Uint8Array, list: ListBuilder): void {
  const parts = unzip(bytes, /^xl\/.*\.(?:xml|rels)$/);
  if (!parts.has("xl/workbook.xml")) {
    throw new InputError("list-is-other-archive");
  }
  const walk: WalkPart = (path, onClose) => {
    const part = parts.get(path);
    if (part) walkXml(decodeText(part), onClose);
  };
  const strings = sharedStrings(walk);
  const sheets = [...visibleSheets(walk)]
    .map(([path, name]) => ({ name, rows: rowsOf(walk, path, strings) }))
    .filter(({ rows }) => withoutBlanks(rows).length > 0);
  const chosen = sheets.find(({ rows }) => findHeader(withoutBlanks(rows))) ?? sheets[0];
  if (!chosen) throw new InputError("list-workbook-empty");
  for (const sheet of sheets) {
    if (sheet !== chosen) list.skip(sheet.name, "other-sheet");
  }
  readTable(chosen.rows, list);
}
