import type { ListBuilder } from "./builder.ts";
import { cleanLine, firstLines, headingOf, unmarked } from "./lines.ts";

// A hyphen needs its spaces ("x-ray"), and so does a sign beside a digit ("10:30", "E=mc2").
export const CLUE_SIGN = /\s(?:--?|[–—=]|[-=]>|→)(?:\s|$)|[:=]\s|(?<=[^\s\d]{2})[:=—](?=[^\s\d/])/;
const BARE_COUNTER = /^(?:#?\d+|[a-zA-Z]\.)\s+/;

/** "1 late" and "a. late" look like "101 Dalmatians" and "E. coli", until the list counts on. */
function isCounted(lines: readonly string[]): boolean {
  const counters = lines.slice(0, 50).flatMap((line) => BARE_COUNTER.exec(line.trim()) ?? []);
  return /^(?:1 2|a b)\b/i.test(counters.map((counter) => counter.replace(/\W/g, "")).join(" "));
}

function addLine(line: string, list: ListBuilder): void {
  const sign = /\t/.exec(line) ?? CLUE_SIGN.exec(line);
  if (sign) list.add(line.slice(0, sign.index), line.slice(sign.index + sign[0].length));
  else list.add(line);
}

/** One entry a line, as people type them. */
export function readLines(lines: readonly string[], list: ListBuilder): void {
  const counted = isCounted(lines);
  let headings = 0;
  for (const raw of lines) {
    if (raw === "" || list.addIfSimple(raw)) continue;
    const line = cleanLine(raw);
    if (headingOf(line) !== null) {
      list.skip(line, "heading");
      headings += 1;
    } else {
      const bare = unmarked(line);
      addLine(counted && bare === line ? line.replace(BARE_COUNTER, "") : bare, list);
    }
  }
  // One of several headings names only its own part.
  const first = headingOf(cleanLine(lines.find((line) => line.trim() !== "") ?? ""));
  if (headings === 1 && first) list.name(first);
}

/** A lone line is a list in itself, unless its commas belong to a clue. */
function splitLoneLine(line: string): string[] {
  const parts = line.split(line.includes(",") ? "," : ";");
  const [first = "", ...others] = parts;
  const sign = CLUE_SIGN.exec(unmarked(cleanLine(first)));
  if (!sign || others.some((part) => CLUE_SIGN.test(part))) return parts;
  const isLabel = sign[0].startsWith(":") && others.length > 1;
  return isLabel ? [...first.replace(":", ":\n").split("\n"), ...others] : [line];
}

export function readPlain(text: string, list: ListBuilder): void {
  const lines = text.split("\n");
  const filled = firstLines(text).length > 2 ? [] : lines.filter((line) => line.trim() !== "");
  const last = filled.pop();
  const isLone = last !== undefined && filled.every((line) => headingOf(cleanLine(line)) !== null);
  const splits = isLone && (filled.length === 0 || unmarked(last) === last);
  readLines(splits ? [...filled, ...splitLoneLine(last)] : lines, list);
}
