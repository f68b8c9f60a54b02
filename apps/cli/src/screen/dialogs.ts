import { Cancelled, type Question } from "../play/front-end.ts";
import { edited, type Key } from "../text/keys.ts";
import { centred, padEnd, truncate, widest, wrap } from "../text/layout.ts";
import { boardWidth } from "./board.ts";
import type { KeyHint, Message, Page } from "./frame.ts";
import { CURSOR, inverse } from "./paint.ts";
import type { Terminal } from "./terminal.ts";

const BACK: KeyHint = ["Esc", "back"];

const MOVES: Partial<Record<Key["name"], number>> = {
  up: -1,
  down: 1,
  "page-up": -10,
  "page-down": 10,
  home: -Infinity,
  end: Infinity,
};

export async function askText(terminal: Terminal, question: Question): Promise<string> {
  const { title, lines, prompt, hidden, problem } = question;
  for (let typed = ""; ; ) {
    const shown = prompt + (hidden ? "•".repeat([...typed].length) : typed);
    const page: Page = {
      caption: title,
      anchor: "end",
      message: problem === undefined ? undefined : { text: problem, tone: "notice" },
      keys: [["Enter", "done"], BACK],
      layouts({ width: pageWidth }) {
        const width = boardWidth(pageWidth);
        const rows = [...lines, "", shown].flatMap((line) => wrap(line, width - 1));
        return [centred(rows.with(-1, rows.at(-1) + CURSOR), pageWidth, width)];
      },
    };
    const key = await terminal.keyOn(page, true);
    if (key.name === "escape") throw new Cancelled();
    if (key.name === "enter") return typed;
    typed = edited(typed, key);
  }
}

export async function showText(
  terminal: Terminal,
  caption: string,
  linesFor: (width: number) => readonly string[],
  message?: Message,
): Promise<void> {
  const layouts: Page["layouts"] = ({ width }) => [
    centred(
      linesFor(width).flatMap((line) => wrap(line, width)),
      width,
    ),
  ];
  let key: Key;
  do key = await terminal.keyOn({ caption, layouts, message, keys: [BACK] });
  while (key.name !== "escape" && key.name !== "enter");
}

export interface Picker {
  readonly title: string;
  readonly rows: readonly string[];
  readonly selected?: number;
  /** What Enter does. */
  readonly action?: string;
  readonly message?: Message;
}

/** The index of the chosen row. A letter jumps to the next row that starts with it. */
export async function pick(terminal: Terminal, picker: Picker): Promise<number> {
  const { title, rows, action = "choose", message } = picker;
  const longest = widest(rows);
  let selected = Math.max(0, picker.selected ?? 0);
  const layouts: Page["layouts"] = ({ width, height }) => {
    const first = Math.max(0, Math.min(rows.length - height, selected - Math.floor(height / 2)));
    const room = Math.min(longest, width - 3);
    const shown = rows.slice(first, first + height).map((row, offset) => {
      const text = padEnd(truncate(row, room), room);
      return first + offset === selected ? inverse(`> ${text} `) : `  ${text} `;
    });
    return [centred(shown, width)];
  };
  const keys: KeyHint[] = [["↑↓", "move"], ["Enter", action], BACK];
  for (;;) {
    const caption = `${title} · ${selected + 1}/${rows.length}`;
    const key = await terminal.keyOn({ caption, layouts, keys, message }, true);
    if (key.name === "escape") throw new Cancelled();
    if (key.name === "enter") return selected;
    if (key.name === "text") selected = nextStartingWith(key.text, rows, selected);
    selected = Math.max(0, Math.min(rows.length - 1, selected + (MOVES[key.name] ?? 0)));
  }
}

function nextStartingWith(text: string, rows: readonly string[], from: number): number {
  const starts = (row: string): boolean => row.toLowerCase().startsWith(text.toLowerCase());
  const later = rows.findIndex((row, index) => index > from && starts(row));
  return [later, rows.findIndex(starts)].find((index) => index >= 0) ?? from;
}

/** Runs a dialog that Esc may leave. */
export async function unlessCancelled<Result>(dialog: Promise<Result>): Promise<Result | null> {
  try {
    return await dialog;
  } catch (error) {
    if (error instanceof Cancelled) return null;
    throw error;
  }
}
