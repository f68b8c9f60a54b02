import { noticeOf } from "@hangman/engine";
import { say } from "@hangman/messages";
import { edited, type Key } from "../text/keys.ts";
import { centred, columnWidths, narrowed, tableRow, wrap } from "../text/layout.ts";
import { boardWidth } from "./board.ts";
import type { KeyHint, Message, Page } from "./frame.ts";
import { CURSOR, inverse } from "./paint.ts";
import { pressableRow } from "./targets.ts";
import type { Terminal } from "./terminal.ts";

const BACK: KeyHint = ["Esc", "key-back"];
// Of a long code only the end shows, so that the question stays in view.
const MAX_SHOWN = 160;

const MOVES: Partial<Record<Key["name"], number>> = {
  up: -1,
  down: 1,
  "page-up": -10,
  "page-down": 10,
  home: -Infinity,
  end: Infinity,
};

export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  readonly prompt: string;
  readonly hidden?: boolean;
  readonly message?: Message;
  /** What Tab does, if it too ends the line. */
  readonly tab?: string;
  /** Tells a line break in a paste from Enter, in a terminal that does not mark its pastes. */
  isCutShort?(typed: string): boolean;
}

function shownOf(typed: string, hidden = false): string {
  const all = [...typed].map((character) => (hidden ? "•" : character));
  return (all.length > MAX_SHOWN ? "…" : "") + all.slice(-MAX_SHOWN).join("");
}

/** The line, ending in a tab if that is what ended it. Null after Esc. */
export async function askText(terminal: Terminal, question: Question): Promise<string | null> {
  const { title, lines, prompt, hidden, message, tab } = question;
  const keys: KeyHint[] = [["Enter", "key-done"], ...(tab ? [["Tab", tab] as const] : []), BACK];
  for (let typed = ""; ; ) {
    const layouts: Page["layouts"] = ({ width: pageWidth }) => {
      const width = boardWidth(pageWidth);
      const shown = prompt + shownOf(typed, hidden);
      const rows = [...lines, "", shown].flatMap((line) => wrap(line, width - 1));
      return [centred(rows.with(-1, rows.at(-1) + CURSOR), pageWidth, width)];
    };
    const key = await terminal.keyOn(
      { caption: title, anchor: "end", message, keys, layouts, leavesMouse: true },
      true,
    );
    if (key.name === "escape") return null;
    const isLineBreak =
      key.name === "enter" && terminal.keys.hasMore && question.isCutShort?.(typed);
    if (key.name === "enter" && !isLineBreak) return typed;
    if (key.name === "tab" && tab) return `${typed}\t`;
    typed = edited(typed, key);
  }
}

export function messageFor(error: unknown): Message {
  return { text: say(noticeOf(error)), tone: "notice" };
}

/** Asks until `parse` takes the answer without an error. Null after Esc. */
export async function askUntilValid<Answer>(
  terminal: Terminal,
  question: Question,
  parse: (typed: string) => Answer | Promise<Answer>,
): Promise<Answer | null> {
  for (let { message } = question; ; ) {
    const typed = await askText(terminal, { ...question, message });
    try {
      return typed === null ? null : await parse(typed);
    } catch (error) {
      message = messageFor(error);
    }
  }
}

export function textLayouts(linesFor: (width: number) => readonly string[]): Page["layouts"] {
  return ({ width }) => [
    centred(
      linesFor(width).flatMap((line) => wrap(line, width)),
      width,
    ),
  ];
}

async function showUntilLeft(terminal: Terminal, page: Omit<Page, "keys">): Promise<void> {
  let key: Key;
  do key = await terminal.keyOn({ ...page, keys: [BACK], hasPagerKeys: true }, true);
  while (key.name !== "escape" && key.name !== "enter");
}

export function showText(
  terminal: Terminal,
  caption: string,
  linesFor: (width: number) => readonly string[],
  message?: Message,
): Promise<void> {
  return showUntilLeft(terminal, { caption, layouts: textLayouts(linesFor), message });
}

/** For a code or a command, which the player may want to select with the mouse. */
export function showToCopy(
  terminal: Terminal,
  caption: string,
  lines: readonly string[],
  message?: Message,
): Promise<void> {
  const layouts = textLayouts(() => lines);
  return showUntilLeft(terminal, { caption, layouts, message, leavesMouse: true });
}

export interface Picker {
  readonly title: string;
  /** Each is a text, or the cells of a table. */
  readonly rows: readonly (string | readonly string[])[];
  readonly selected?: number;
  /** What Enter does. */
  readonly action?: string;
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
