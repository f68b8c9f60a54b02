import { strWidth } from "blessed/lib/unicode.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours and click marks take no room
const CODES = /\u001b\[[\d;]*[mz]/g;
// Latin, Greek and Cyrillic letters, punctuation, arrows and the lines that the game draws with.
const ONE_COLUMN =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u2193\u2500-\u25cf]*$/;

/** Whether every terminal gives each of its characters one column. */
export function hasSureWidth(text: string): boolean {
  return ONE_COLUMN.test(text.replace(CODES, ""));
}

/** In terminal columns. blessed's table is older than emoji, which take two. */
export function widthOf(text: string): number {
  const plain = text.replace(CODES, "");
  if (ONE_COLUMN.test(plain)) return plain.length;
  const emoji = /\p{RI}{2}|(?:\p{EPres}|\p{Emoji}\uFE0F)\p{EMod}?(?:\u200D\p{Emoji}\uFE0F?)*/gu;
  return strWidth(plain.replace(emoji, "  "));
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
  return `${flow([...text], width - 1, "")[0]?.trimEnd()}…`;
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

type Cells = readonly string[];

export function columnWidths(rows: readonly Cells[]): number[] {
  return (rows[0] ?? []).map((_, column) => widest(rows.map((row) => row[column] ?? "")));
}

/** The widest column gives way, until all fit with two spaces between them. */
export function narrowed(widths: readonly number[], width: number): number[] {
  const fitted = widths.map((own) => Math.min(own, width));
  const total = fitted.reduce((sum, own) => sum + own + 2, -2);
  for (let excess = total - width; excess > 0 && Math.max(...fitted) > 2; excess--) {
    const most = Math.max(...fitted);
    fitted[fitted.lastIndexOf(most)] = most - 1;
  }
  return fitted;
}

/** A cell that is too long is cut, so that the columns after it stay in place. */
export function tableRow(cells: Cells, widths: readonly number[]): string {
  return widths.map((own, column) => padEnd(truncate(cells[column] ?? "", own), own)).join("  ");
}

/** A cell that is too long goes on in its own column. */
export function tableWithin(rows: readonly Cells[], width: number): string[] {
  const widths = narrowed(columnWidths(rows), width);
  return rows.flatMap((row) => {
    const cells = widths.map((own, column) => wrap(row[column] ?? "", own));
    const height = Math.max(...cells.map((cell) => cell.length));
    const partsOn = (line: number): string[] => cells.map((cell) => cell[line] ?? "");
    return Array.from({ length: height }, (_, line) => tableRow(partsOn(line), widths).trimEnd());
  });
}
