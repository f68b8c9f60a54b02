// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a mark is an escape code
import type { Key, Place } from "../../text/keys.ts";
import { widthOf } from "../../text/layout.ts";

const MARKS = /\x1b\[[\d;]*z/g;
const MARKED = /\x1b\[([\d;]+)z(.*?)\x1b\[z/g;

const NAMED: Readonly<Record<string, Key>> = {
  Enter: { name: "enter", text: "" },
  Esc: { name: "escape", text: "" },
  Tab: { name: "tab", text: "" },
  End: { name: "end", text: "" },
  Space: { name: "text", text: " " },
  "←": { name: "left", text: "" },
  "→": { name: "right", text: "" },
};

export interface Target {
  readonly key: Key;
  /** What was drawn there, marks and all. */
  readonly drawn: string;
}

/**
 * Text that a click turns into the key of that label. The marks take no room, so they go wherever
 * a layout moves the text. They never reach the terminal.
 */
export function pressable(label: string, text: string): string {
  return `\x1b[${[...label].map((part) => part.codePointAt(0)).join(";")}z${text}\x1b[z`;
}

export function pressableRow(index: number, text: string): string {
  return pressable(`row ${index}`, text);
}

export function withoutMarks(line: string): string {
  return line.replace(MARKS, "");
}

/** A label such as `a-z` stands for no one key. */
function keyFor(label: string): Key | undefined {
  if (label.startsWith("row ")) return { name: "row", text: "", row: Number(label.slice(4)) };
  return NAMED[label] ?? (/^.\p{M}*$/u.test(label) ? { name: "text", text: label } : undefined);
}

export function targetAt(lines: readonly string[], { row, column }: Place): Target | undefined {
  const line = lines[row] ?? "";
  for (const { 0: drawn, 1: codes = "", index } of line.matchAll(MARKED)) {
    const left = widthOf(line.slice(0, index));
    if (column < left || column >= left + widthOf(drawn)) continue;
    const key = keyFor(String.fromCodePoint(...codes.split(";").map(Number)));
    return key && { key, drawn };
  }
  return undefined;
}
