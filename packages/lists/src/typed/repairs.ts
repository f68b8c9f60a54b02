import { clip, isFilled, sampleOf, share, wordCount } from "../cells/cells.ts";
import { nameOf } from "../cells/column-names.ts";
import { CLUE_SIGN, isTableRule, looksLikeHeading, unmarked } from "../cells/marks.ts";
import { checkCells, checkParts } from "../limits.ts";
import type { Split } from "../types.ts";

const BARE_COUNTER = /^\s*(#?\d+|[a-zA-Z](?=\.))(?:\.\s+|\s+|-(?=\D))(?=[^\s\-–—:])/;
const COUNTER = /(?<=^|[\s,;])(?=\(?\d{1,4}[.)]\D)/;
const QUOTED_ARRAY = /^\s*(?:[\w ]{1,40}=\s*)?[[({]\s*["'][^:]*["'],?\s*[\])}];?\s*$/;
const STOPPED_WORD = /^(?:\p{L}+[ '’-])?\p{L}{4,}[.,;]$/u;
/** In lower case, and with no sign that could start a clue. */
const PLAIN_PROSE = /^\p{Ll}[^-–—:=→\t]*$/u;
const LABELLED = /^(\p{L}{1,20})\s?:\s+/u;

/** Markup is kept as it was typed, unless the whole list is in Markdown. */
function withoutMarkdown(lines: string[], sample: string[], isNamed: boolean): string[] {
  const isTable = sample.some(isTableRule);
  if (!isNamed && !isTable && share(sample, (line) => /\*\*\S|`/.test(line)) <= 1 / 3) return lines;
  const inner = (line: string): string =>
    line
      .replace(/(?<!\w)(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]*)\1(?!\w)/g, "$2")
      .replace(/\[([^[\]]+)\]\([^()]*\)/g, "$1");
  // With a bar in front of every row, the prose around a table falls outside its columns.
  return lines.map((line) =>
    isTable ? inner(clip(line)).replace(/^(?=[^|]+\|)/, "|") : inner(clip(line)),
  );
}

/** "1 late" and "a. late" look like "101 Dalmatians" and "E. coli", until the list counts on. */
function withPlainCounters(lines: string[], sample: string[]): string[] {
  const counters = sample.flatMap((line) => BARE_COUNTER.exec(line)?.[1]?.replace("#", "") ?? []);
  if (!/^(?:0?1 0?2|a b)\b/i.test(counters.join(" "))) return lines;
  return lines.map((line) => (/^\d+\t/.test(line) ? line : line.replace(BARE_COUNTER, "$1) ")));
}

/** "1. cat 2. dog" is two lines, if no number is left out. */
function oneNumberEach(lines: string[], sample: string[]): string[] {
  const numbered = sample.filter((line) => /^\(?\d+[.)]\D/.test(line));
  const numbers = numbered
    .flatMap((line) => line.split(COUNTER))
    .map((part) => Number.parseInt(part.replace("(", ""), 10));
  const isRun = Math.max(...numbers) - Math.min(...numbers) < new Set(numbers).size;
  if (!isRun || numbers.length <= numbered.length * 1.4) return lines;
  const parts = (line: string): string[] =>
    clip(line)
      .split(COUNTER)
      .map((part) => part.replace(/[,;]\s*$/, ""));
  return lines.flatMap((line) => (/^\s*\(?\d/.test(line) ? parts(line) : line));
}

/** "Monday / Tuesday / Friday". Among other lines, a few parts are a word and its clues. */
function oneItemEach(lines: string[], sample: string[]): string[] {
  const itemsOf = (line: string): string[] => {
    const items = clip(line).split(/\s[-–—/]\s/);
    const isSeries = items.length > (sample.length === 1 ? 3 : 4) && line.length < 1000;
    return isSeries && items.every((item) => wordCount(item) < 4) ? items : [line];
  };
  return sample.some((line) => itemsOf(line).length > 1) ? lines.flatMap(itemsOf) : lines;
}

/** Words that are punctuated as parts of a sentence: "1) lemon;". */
function withoutStops(lines: string[], sample: string[]): string[] {
  const isStopped = (line: string): boolean => STOPPED_WORD.test(unmarked(line.trim()));
  if (share(sample, isStopped) <= 0.5) return lines;
  return lines.map((line) => (isStopped(line) ? line.trimEnd().slice(0, -1) : line));
}

/** In an outline, a line above indented words is their heading. */
function withOutlineHeadings(lines: string[], sample: string[]): string[] {
  const isIndented = (line = ""): boolean => /^(?:\t| {2})\s*\S/.test(line) && wordCount(line) < 4;
  const top = sampleOf(lines, isFilled);
  const isOutline =
    share(top, isIndented) > 0.6 && top.filter((line) => /^\S/.test(line)).length > 1;
  if (!isOutline || sample.some((line) => /[\t,;|]/.test(line))) return lines;
  return lines.map((line, at) =>
    /^\S/.test(line) && isIndented(lines[at + 1]) ? `# ${line}` : line,
  );
}

/** Text that is copied from a page breaks a long clue in two. */
function withWholeClues(lines: string[], sample: string[]): string[] {
  if (share(sample, (line) => CLUE_SIGN.test(line)) <= 0.5) return lines;
  const whole: string[] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1] ?? "";
    const isRest = above.length > 50 && /[\p{L},] ?$/u.test(above) && PLAIN_PROSE.test(line);
    // A word or two may be an entry that has no clue.
    const isPhrase = isRest && (wordCount(line) > 2 || line.endsWith(".") || above.endsWith(","));
    whole.push(isPhrase ? `${whole.pop()} ${line}` : line);
  }
  return whole;
}

/** "Word: delta" and "Hint: a mouth", or "Q:" and "A:", become a row of a table below their labels. */
function withLabelsAsHeader(lines: string[], sample: string[]): string[] {
  const labelOf = (line: string): string => LABELLED.exec(unmarked(clip(line)))?.[1] ?? "";
  const labels = [...new Set(sample.map(labelOf))].filter(Boolean);
  if (labels.length < 2 || labels.length > 4 || share(sample, labelOf) < 0.75) return lines;
  if (labels.length * 2 > sample.length || labels.some((label) => label[1] && !nameOf(label)))
    return lines;
  const rows = [labels];
  for (const line of lines.filter(isFilled)) {
    const column = labels.indexOf(labelOf(line));
    if (column < 0 && rows.length === 1) continue;
    if (column <= 0 || rows.at(-1)?.[column] !== undefined) rows.push([]);
    (rows.at(-1) ?? [])[Math.max(0, column)] = unmarked(clip(line)).replace(LABELLED, "");
  }
  return [...lines.slice(0, lines.findIndex(labelOf)), ...rows.map((row) => row.join("\t"))];
}

/** All the cards on one line, as in "cat = chat; dog = chien". */
function oneCardEach(line: string, split: Split | undefined): string[] {
  for (const between of split === "semicolon" ? [] : [";", ","]) {
    const isCard = (part: string): boolean =>
      part.includes("\t") ||
      (!line.slice(0, 300).includes("\t") && (CLUE_SIGN.test(part) || part.includes(",")));
    const cards: string[] = [];
    for (const part of line.split(between).filter(isFilled))
      cards.push(isCard(part) || cards.length === 0 ? part : cards.pop() + between + part);
    if (cards.length > 1 && isCard(cards[0] ?? "")) return cards;
  }
  return [line];
}

/** The lines of a text, rewritten so that each entry has one to itself. */
export function repairedLines(
  text: string,
  isMarkdown: boolean,
  split: Split | undefined,
): string[] {
  checkParts(text, /[\n\t,;|•·]| {2,}/);
  if (QUOTED_ARRAY.test(text))
    return [...text.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map(([, a, b]) => a ?? b ?? "");
  const lines = text
    .replace(/^(?=\p{L}.* [•·] )/gmu, "• ")
    .replace(/ (?=[•·] )(?<=\S )/g, "\n")
    .replaceAll("\n: ", ": ")
    .split("\n");
  const top = sampleOf(lines, isFilled).map(clip);
  const sample = top.filter((line) => !looksLikeHeading(line));
  const repairs = [withPlainCounters, oneNumberEach, withoutStops, withOutlineHeadings];
  // These decide where an entry ends, which is not theirs to do if nothing divides a line.
  if (split !== "none") repairs.push(oneItemEach, withWholeClues, withLabelsAsHeader);
  let plain = withoutMarkdown(lines, top, isMarkdown);
  for (const repair of repairs) plain = repair(plain, sample);
  checkCells(plain.length);
  const isOneLine = sample.length === 1 && split !== "none";
  return isOneLine ? plain.flatMap((line) => oneCardEach(line, split)) : plain;
}
