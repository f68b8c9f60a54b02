import type { MessageId } from "@hangman/engine";
import { say } from "@hangman/messages";
import { centred, flow, truncate, widthOf, wrap } from "../../text/layout.ts";
import { accent, bad, bold, good, notice } from "./paint.ts";
import { pressable } from "./targets.ts";

const USUAL: Size = { width: 80, height: 28 };
const LARGE: Size = { width: 112, height: 40 };
const LARGE_FROM: Size = { width: 100, height: 34 };
const ROOMY_HEIGHT = 20;
const MAX_MESSAGE_LINES = 5;
const TONES = { good, bad, notice };

export interface Message {
  readonly text: string;
  readonly tone: keyof typeof TONES;
}

export type KeyHint = readonly [key: string, meaning: MessageId];

export const BACK: KeyHint = ["Esc", "key-back"];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Page {
  readonly caption?: string;
  /** Layouts for the room that there is, best first. If none fits, the last one scrolls. */
  layouts(room: Size): (readonly string[])[];
  /** Where a layout that is too tall starts out. A prompt wants its end in view. */
  readonly anchor?: "top" | "end";
  readonly message?: Message;
  /** A quiet remark. It stands in the rule above the footer if it fits, and a cramped page has none. */
  readonly aside?: string;
  readonly keys: readonly KeyHint[];
  /** j, k and q stand for Down, Up and Esc. */
  readonly hasPagerKeys?: boolean;
  /** The terminal keeps the mouse, to select text or paste it. */
  readonly leavesMouse?: boolean;
}

export interface Frame {
  readonly lines: string[];
  /** How far the page is scrolled from its anchor, kept within what exists. */
  readonly scroll: number;
}

/** Whether a page of this width is on a terminal that has room for the large drawings. */
export function isLarge(pageWidth: number): boolean {
  return pageWidth > USUAL.width;
}

function footerLines(keys: readonly KeyHint[], width: number): string[] {
  const hints = keys.flatMap(([key, meaning]) =>
    wrap(say(meaning), width - widthOf(key) - 1).map((part, row) =>
      pressable(key, row === 0 ? `${bold(accent(key))} ${part}` : part),
    ),
  );
  return flow(hints, width, "  ").flatMap((line) => centred([line], width));
}

function titleRule(caption: string, width: number): string {
  const name = ` ${say("screen-title")} `;
  const right = caption && ` ${truncate(caption, width - widthOf(name) - 7)} `;
  const middle = "─".repeat(Math.max(1, width - widthOf(name) - widthOf(right) - 4));
  return accent("──") + bold(name) + accent(middle) + right + accent("──");
}

function footerRule(more: string, aside: string, width: number): string {
  if (more || !aside) return accent(more.padStart(width, "─"));
  const room = width - widthOf(aside);
  return accent("─".repeat(Math.floor(room / 2))) + aside + accent("─".repeat(Math.ceil(room / 2)));
}

function messageLines(message: Message | undefined, width: number): string[] {
  if (!message) return [""];
  const lines = wrap(message.text, width).slice(0, MAX_MESSAGE_LINES);
  return centred(lines.map(TONES[message.tone]), width);
}

/** Each layout is tried as it is, and then with its empty lines given up one by one. */
function bestLayout(page: Page, room: Size): readonly string[] {
  const layouts = page.layouts(room);
  for (const layout of layouts) {
    let excess = layout.length - room.height;
    const squeezed = layout.filter((line) => line !== "" || excess-- <= 0);
    if (squeezed.length <= room.height) return squeezed;
  }
  return layouts.at(-1) ?? [];
}

/** A page between its title and its footer, in the middle of a terminal of any size. */
export function frame(page: Page, terminal: Size, wantedScroll: number): Frame {
  const hasRoom = terminal.width >= LARGE_FROM.width && terminal.height >= LARGE_FROM.height;
  const most = hasRoom ? LARGE : USUAL;
  const width = Math.max(12, Math.min(terminal.width, most.width));
  const footer = footerLines(page.keys, width);
  const isCramped = terminal.height < ROOMY_HEIGHT;
  const message = isCramped && !page.message ? [] : messageLines(page.message, width);
  const aside = page.aside && !isCramped ? ` ${page.aside} ` : "";
  const isInRule = widthOf(aside) + 4 <= width;
  if (!isInRule) message.push(...centred(wrap(aside.trim(), width), width));
  const fullHeight = Math.min(terminal.height, most.height);
  const room = fullHeight - message.length - footer.length - 1;

  // A cramped page gives up the rule above its footer, unless that has to show "more".
  const body = bestLayout(page, { width, height: Math.max(1, isCramped ? room : room - 1) });
  const hasRule = !isCramped || body.length > room;
  const height = Math.max(1, hasRule ? room - 1 : room);
  const hidden = Math.max(0, body.length - height);
  const start = page.anchor === "end" ? hidden : 0;
  const top = Math.max(0, Math.min(hidden, start + wantedScroll));
  const above = Math.max(0, Math.floor((height - body.length) / 2));
  const shown = Array.from({ length: height }, (_, row) => body[top + row - above] ?? "");
  const more =
    hidden === 0 ? "" : ` ${top > 0 ? "↑" : ""}${top < hidden ? "↓" : ""} ${say("screen-more")} ──`;

  const lines = [
    ...Array<string>(Math.floor((terminal.height - fullHeight) / 2)).fill(""),
    titleRule(page.caption ?? "", width),
    ...shown,
    ...message,
    ...(hasRule ? [footerRule(more, isInRule ? aside : "", width)] : []),
    ...footer,
  ];
  return { lines: centred(lines, terminal.width, width), scroll: top - start };
}
