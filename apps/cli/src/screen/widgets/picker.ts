import type { MessageId } from "@hangman/engine";
import type { Key } from "../../text/keys.ts";
import { centred, columnWidths, narrowed, tableRow } from "../../text/layout.ts";
import type { Terminal } from "../device/terminal.ts";
import { BACK, type KeyHint, type Message, type Page } from "../drawing/frame.ts";
import { inverse } from "../drawing/paint.ts";
import { pressableRow } from "../drawing/targets.ts";

const MOVES: Partial<Record<Key["name"], number>> = {
  up: -1,
  down: 1,
  "page-up": -10,
  "page-down": 10,
  home: -Infinity,
  end: Infinity,
};

export interface Picker {
  readonly title: string;
  /** Each is a text, or the cells of a table. */
  readonly rows: readonly (string | readonly string[])[];
  readonly selected?: number;
  /** What Enter does. */
  readonly action?: MessageId;
  readonly message?: Message;
}

/** The index of the chosen row, or null after Esc. A letter jumps to the next row that starts with it. */
export async function pick(terminal: Terminal, picker: Picker): Promise<number | null> {
  const { title, action = "key-choose", message } = picker;
  const rows = picker.rows.map((row) => [row].flat());
  const wanted = columnWidths(rows);
  let selected = Math.max(0, picker.selected ?? 0);
  const layouts: Page["layouts"] = ({ width, height }) => {
    const first = Math.max(0, Math.min(rows.length - height, selected - Math.floor(height / 2)));
    const widths = narrowed(wanted, width - 3);
    const shown = rows.slice(first, first + height).map((row, offset) => {
      const text = tableRow(row, widths);
      const index = first + offset;
      return pressableRow(index, index === selected ? inverse(`> ${text} `) : `  ${text} `);
    });
    return [centred(shown, width)];
  };
  const keys: KeyHint[] = [["↑↓", "key-move"], ["Enter", action], BACK];
  for (;;) {
    const caption = `${title} · ${selected + 1}/${rows.length}`;
    const key = await terminal.keyOn({ caption, layouts, keys, message, hasPagerKeys: true }, true);
    if (key.row !== undefined) return key.row;
    if (key.name === "escape") return null;
    if (key.name === "enter") return selected;
    if (key.name === "text") selected = nextStartingWith(key.text, rows, selected);
    selected = Math.max(0, Math.min(rows.length - 1, selected + (MOVES[key.name] ?? 0)));
  }
}

function nextStartingWith(text: string, rows: readonly string[][], from: number): number {
  const starts = ([first = ""]: string[]): boolean =>
    first.toLowerCase().startsWith(text.toLowerCase());
  const later = rows.findIndex((row, index) => index > from && starts(row));
  return [later, rows.findIndex(starts)].find((index) => index >= 0) ?? from;
}
