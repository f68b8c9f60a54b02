import { clip, isFilled, sampleOf, share } from "../cells/cells.ts";
import { CLUE_SIGN, isTableRule, looksLikeHeading } from "../cells/marks.ts";
import { checkParts } from "../limits.ts";
import type { Split } from "../types.ts";

const BARE_COUNTER = /^\s*(#?\d+|[a-zA-Z](?=\.))(?:\.\s+|\s+|-(?=\D))(?=[^\s\-–—:])/;
const COUNTER = /(?<=^|[\s,;])(?=\(?\d{1,4}[.)]\D)/;
const QUOTED_ARRAY = /^\s*(?:[\w ]{1,40}=\s*)?[[({]\s*["'][^:]*["'],?\s*[\])}];?\s*$/;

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

/** The lines of a text, with each entry that was run together with others on a line of its own. */
export function unfold(text: string, isMarkdown: boolean, split: Split | undefined): string[] {
  checkParts(text, /[\n\t,;|•·]| {2,}/);
  if (QUOTED_ARRAY.test(text))
    return [...text.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map(([, a, b]) => a ?? b ?? "");
  const lines = text.replace(/ (?=[•·] )(?<=\S )/g, "\n").split("\n");
  const top = sampleOf(lines, isFilled).map(clip);
  const sample = top.filter((line) => !looksLikeHeading(line));
  const counted = withPlainCounters(withoutMarkdown(lines, top, isMarkdown), sample);
  const plain = oneNumberEach(counted, sample);
  const isOneLine = sample.length === 1 && split !== "none";
  return isOneLine ? plain.flatMap((line) => oneCardEach(line, split)) : plain;
}
