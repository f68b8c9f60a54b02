import type { Doubt, Way } from "@hangman/lists";
import { say } from "@hangman/messages";
import { centred, tableRow, wrap } from "../../text/layout.ts";
import type { Terminal } from "../device/terminal.ts";
import { BACK, type KeyHint, type Page } from "../drawing/frame.ts";

function linesOf({ name, count, entries }: Way, label: string, width: number): string[] {
  const [first = "", second = ""] = wrap(`${label} ${say(name)}`, width);
  const samples = entries.map(({ text, clue }) => (clue ? `${text} – ${clue}` : text));
  const size = count === undefined ? "" : say("kept-list-size", { count });
  return [first, second, size, "", ...samples];
}

/** Shows a doubt's ways side by side. A digit picks one, or Tab and Enter do. Null after Esc. */
export async function pickWay(
  terminal: Terminal,
  title: string,
  doubt: Doubt,
): Promise<Way | null> {
  const { ways } = doubt;
  const keys: KeyHint[] = [
    [`1-${ways.length}`, "key-choose"],
    ["Enter", "key-accept-reading"],
    ["Tab", "key-other-reading"],
    BACK,
  ];
  let selected = 0;
  const layouts: Page["layouts"] = ({ width }) => {
    const each = Math.floor(width / ways.length) - 2;
    const label = (at: number): string => (at === selected ? `[${at + 1}]` : `${at + 1}.`);
    const columns = ways.map((way, at) => linesOf(way, label(at), each));
    const rows = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, at) =>
      tableRow(
        columns.map((lines) => lines[at] ?? ""),
        ways.map(() => each),
      ),
    );
    return [centred([...wrap(say(doubt), width), "", ...rows], width)];
  };
  for (;;) {
    const count = ways[selected]?.count;
    const caption = count === undefined ? title : say("words-heading", { title, count });
    const key = await terminal.keyOn({ caption, layouts, keys });
    if (key.name === "escape") return null;
    if (key.name === "tab") selected = (selected + 1) % ways.length;
    const picked = key.name === "text" ? ways[Number(key.text) - 1] : undefined;
    if (picked || key.name === "enter") return picked ?? ways[selected] ?? null;
  }
}
