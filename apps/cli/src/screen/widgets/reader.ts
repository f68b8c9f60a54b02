import type { Key } from "../../text/keys.ts";
import type { Terminal } from "../device/terminal.ts";
import { BACK, type Message, type Page } from "../drawing/frame.ts";
import { textLayouts } from "../pages/text.ts";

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
