import { strWidth } from "blessed/lib/unicode.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes take no room
const COLOUR_CODES = /\u001b\[[\d;]*m/g;

/** In terminal columns, as blessed counts them. */
export function widthOf(text: string): number {
  const plain = text.replace(COLOUR_CODES, "");
  return /^[ -~]*$/.test(plain) ? plain.length : strWidth(plain);
}

export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Fills lines with pieces that must stay whole. */
export function flow(pieces: readonly string[], width: number, gap = " "): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${gap}${piece}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}

/** Breaks plain text between words, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const pieces = (word: string): string[] => flow(word.match(/\P{M}\p{M}*/gu) ?? [], width, "");
  return flow(text.split(/\s+/).flatMap(pieces), width);
}

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return `${flow([...text], width - 1, "")[0]}…`;
}

/** Moves the lines as one block. */
export function centred(lines: readonly string[], width: number, own = widest(lines)): string[] {
  const margin = " ".repeat(Math.max(0, Math.floor((width - own) / 2)));
  return lines.map((line) => line && margin + line);
}

export function beside(left: readonly string[], right: readonly string[], at: number): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    (padEnd(left[row] ?? "", at) + (right[row] ?? "")).trimEnd(),
  );
}

/** A very long cell pushes its own row aside, and not the whole column. */
export function table(rows: readonly (readonly string[])[], maxColumn = 32): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(maxColumn, widest(rows.map((row) => row[column] ?? ""))),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => padEnd(cell, widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
