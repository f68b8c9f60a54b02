import { type MessageId, noticeOf } from "@hangman/engine";
import { say } from "@hangman/messages";
import { edited } from "../../text/keys.ts";
import { centred, wrap } from "../../text/layout.ts";
import type { Terminal } from "../device/terminal.ts";
import { BACK, type KeyHint, type Message, type Page } from "../drawing/frame.ts";
import { CURSOR } from "../drawing/paint.ts";
import { boardWidth } from "../pages/board.ts";

// Of a long code only the end shows, so that the question stays in view.
const MAX_SHOWN = 160;

export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  /** Shown instead, where the lines do not fit. */
  readonly briefLines?: readonly string[];
  readonly prompt: string;
  /** After a refusal, what was typed stays to be corrected. */
  readonly keepsTyped?: boolean;
  readonly hidden?: boolean;
  readonly message?: Message;
  /** What Tab does, if it too ends the line. */
  readonly tab?: MessageId;
  /** Tells a line break in a paste from Enter, in a terminal that does not mark its pastes. */
  isCutShort?(typed: string): boolean;
}

function shownOf(typed: string, hidden = false): string {
  const all = [...typed].map((character) => (hidden ? "•" : character));
  return (all.length > MAX_SHOWN ? "…" : "") + all.slice(-MAX_SHOWN).join("");
}

/** The line, ending in a tab if that is what ended it. Null after Esc. */
export async function askText(
  terminal: Terminal,
  question: Question,
  start = "",
): Promise<string | null> {
  const { title, lines, briefLines = lines, prompt, hidden, message, tab } = question;
  const keys: KeyHint[] = [["Enter", "key-done"], ...(tab ? [["Tab", tab] as const] : []), BACK];
  for (let typed = start; ; ) {
    const layouts: Page["layouts"] = ({ width: pageWidth }) => {
      const width = boardWidth(pageWidth);
      const shown = prompt + shownOf(typed, hidden);
      return [lines, briefLines].map((above) => {
        const rows = [...above, "", shown].flatMap((line) => wrap(line, width - 1));
        return centred(rows.with(-1, rows.at(-1) + CURSOR), pageWidth, width);
      });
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
  let typed: string | null = "";
  for (let { message } = question; ; ) {
    typed = await askText(
      terminal,
      { ...question, message },
      question.keepsTyped ? `${typed}` : "",
    );
    try {
      return typed === null ? null : await parse(typed);
    } catch (error) {
      message = messageFor(error);
    }
  }
}
