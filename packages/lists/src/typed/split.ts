import {
  areTwoLanguages,
  clip,
  filledCells,
  isFilled,
  isPlainWord,
  sampleOf,
  share,
  wordCount,
} from "../cells/cells.ts";
import {
  CLUE_SIGN,
  isMarked,
  isTableRule,
  looksLikeHeading,
  SERIES_LABEL,
  seriesLength,
  unmarked,
} from "../cells/marks.ts";
import { isCsv, parseCsv } from "../formats/csv.ts";
import { checkParts } from "../limits.ts";
import { findNamedHeader } from "../reading/header.ts";
import type { Choices, Grid, Row, Split, Suspicion } from "../types.ts";
import { repairedLines } from "./repairs.ts";

const DELIMITERS = new Map<Split, string>([
  ["tab", "\t"],
  ["semicolon", ";"],
  ["pipe", "|"],
  ["comma", ","],
]);
const EXCEL_HINT = /^"?sep=([\t;|,])"?.*\n/i;
// These divide a line only in a list where most lines have them. One is the end of "NILE a river".
const LOOSE_SIGN =
  /(?<=\S)[-–]\s|\s[-–](?=\S)|(?<=\D)–|(?<=\D{2})[:=](?=\d)| (?<=^[\p{Lu} ]{2,30}\p{Lu} )(?=(?:A |\p{Lu})?\p{Ll}+ )/u;
const TIGHT_SIGN = /-(?=\S+ \S)|(?<!<)[/~#@]/;
const HYPHEN = /(?<=\p{L})-(?=\p{L})/u;
const BRACKETS = /\s*[([](?=.*[)\]]$)/;
const GAP = /\s{2,}|[\t\u3000]/;

/** How far a line speaks for a delimiter. One with a space after it may be prose. */
function vote(line: string, delimiter: string): number {
  const at = line.indexOf(delimiter);
  if (at < 0 || delimiter === "\t") return at < 0 ? 0 : /\t\S.*\t/.test(line) ? 3 : 1;
  if (CLUE_SIGN.test(line.slice(0, at))) return 0.1;
  if (!/^ +[^" ]/.test(line.slice(at + 1))) return 1;
  return delimiter === "," ? 0.4 : 0.7;
}

/** The likeliest split for lines without their numbers, and then another if that is plausible. */
function proposeSplit(lines: readonly string[], isTable: boolean): [Split, Split?] {
  const most = (sign: RegExp): boolean => share(lines, (line) => sign.test(line)) > 0.5;
  if (lines.some(isTableRule)) return ["pipe"];
  const scores = [...DELIMITERS].map(([split, delimiter]) => {
    const rows = lines.map((line) => line.split(delimiter));
    const isHeaded = filledCells(rows[findNamedHeader(rows) ?? -1]).length > 1;
    const votes = lines.reduce((sum, line) => sum + vote(line, delimiter), 0);
    return { split, score: isHeaded ? 4 : votes / lines.length };
  });
  const best = scores.reduce((one, other) => (other.score > one.score ? other : one));
  // Where Excel divides with semicolons, it puts no quotes around "Yes, please".
  if (isTable && best.split === "comma" && best.score < 0.2 && most(/^[^,]* /))
    return ["semicolon"];
  if (isTable) return [best.score > 0 ? best.split : "comma"];
  if (best.score > 0.5) return [best.split];

  const series = lines.map(seriesLength).filter(Boolean);
  const items = series.reduce((sum, length) => sum + length, 0);
  if (items > 1.5 * (lines.length - series.length)) {
    if (lines.length === 1 || !most(SERIES_LABEL))
      return series.length * 2 >= lines.length || most(/,/) ? ["comma"] : ["comma", "none"];
    return most(/^\p{Lu}[^:]*s:|^\p{Lu}.*(?:,.*){3}/u) ? ["comma", "dash"] : ["dash", "comma"];
  }
  if (share(lines, (line) => CLUE_SIGN.test(line) || LOOSE_SIGN.test(line)) >= 0.5) return ["dash"];
  if (lines.length === 1 && most(/,/)) return ["comma"];
  if (most(GAP) || (most(/^(?:[^\s.]+ ){11}/) && !most(/[.!?,]/))) return ["spaces"];
  if (most(BRACKETS)) return ["brackets", "none"];
  if (most(/,/)) return most(/^\S+,|^\S+ \S+,(?: \S+){4}/) ? ["comma", "none"] : ["dash", "comma"];
  // "Star Wars: A New Hope", among films without clues.
  const hasSubtitle = lines.some((line) => /^\p{Lu}[^:]+: \p{Lu}/u.test(line));
  if (hasSubtitle && lines.length > 3 && most(/^\p{Lu}/u)) return ["dash", "none"];
  // A whole list on one line, or a single saying.
  if (lines.length === 1 && most(/^(?:[\p{L}'’-]+ ){3,}[\p{L}'’-]+$/u)) return ["dash", "spaces"];
  if (lines.length < 3) return ["dash"];
  if (share(lines, (line) => TIGHT_SIGN.test(line)) > 0.8) return ["dash", "none"];
  // "dog-pes" is a pair. The parts of "re-enter" and "twenty-one" are short, or come again.
  const isVaried = (part: RegExp): boolean =>
    new Set(lines.map((line) => part.exec(line)?.[0])).add(undefined).size - 1 >
    lines.length * 0.85;
  if (lines.every((line) => HYPHEN.test(line)))
    return isVaried(/^[^-]{3,}/) && isVaried(/[^-]{3,}$/) ? ["none", "dash"] : ["none"];
  // A frequency list: "the 5621".
  if (share(lines, (line) => /^\S+ \d+$/.test(line)) > 0.9) return ["spaces", "none"];
  const counts = lines.map(wordCount);
  const turns = counts.filter((count, at) => (at % 2 === 0 ? count < 3 : count > 2)).length;
  if (counts.length > 3 && turns > counts.length * 0.8 && !/[.!?]$/.test(lines[2] ?? ""))
    return turns === counts.length ? ["lines", "none"] : ["dash", "lines"];
  if (share(counts, (count) => count > 2 && count === counts[1]) > 0.75) return ["dash", "spaces"];
  // Phrases often start alike, or with a short word. A word and its clue do not.
  const [starts = [], rests = []] = [/\s.*/, /^\S+\s*/].map((cutOff) =>
    lines.map((line) => line.replace(cutOff, "")),
  );
  const arePairs = counts.every((count) => count === 2)
    ? isVaried(/^\S+(?= \S{3})/) && areTwoLanguages(starts, rests, 0.3)
    : isVaried(/^\S{4,}(?= \p{Ll})/u) && most(/ .* /);
  return lines.length > 4 && arePairs ? ["dash", "first"] : ["dash"];
}

/** Cuts a line in two at the first of the signs that it has, but not inside its number. */
function cut(line: string, signs: readonly RegExp[]): Row {
  const rest = unmarked(line);
  for (const sign of signs) {
    const found = sign.exec(rest);
    if (!found) continue;
    const at = line.length - rest.length + found.index;
    return [line.slice(0, at), line.slice(at + found[0].length)];
  }
  return [line];
}

function divider(split: Split, sample: readonly string[]): (line: string) => Row {
  const most = (sign: RegExp): boolean =>
    share(sample, (line) => sign.test(line) || CLUE_SIGN.test(line)) > 0.5;
  if (split === "brackets")
    return (line) => cut(line, [BRACKETS]).map((cell, at) => (at ? cell.slice(0, -1) : cell));
  if (split === "first") return (line) => cut(clip(line), [/\s+/]);
  if (split === "spaces") {
    const gap = sample.some((line) => GAP.test(line)) ? GAP : " ";
    return (line) =>
      line
        .replace(/^(\S{1,5})\s+/, (all, start) => (isMarked(`${start} x`) ? `${start} ` : all))
        .split(gap);
  }
  if (split !== "dash") return (line) => [line];
  const isTight =
    share(sample, (line) => TIGHT_SIGN.test(line) && !CLUE_SIGN.test(line)) > 0.8 &&
    sample.length > 2;
  const signs = [/\t/, CLUE_SIGN];
  if (most(LOOSE_SIGN)) signs.push(LOOSE_SIGN);
  else if (isTight) signs.push(/[/~#@]{2,}/, TIGHT_SIGN);
  else if (sample.length > 2 && sample.every((line) => HYPHEN.test(line))) signs.push(HYPHEN);
  return (line) => cut(clip(line), signs);
}

/** "cat" and then "a small pet" become one line, with a tab between. */
function paired(lines: readonly string[]): string[] {
  let isOpen = false;
  const pairs: string[] = [];
  for (const line of lines.filter(isFilled)) {
    pairs.push(isOpen ? `${pairs.pop()}\t${line}` : line);
    isOpen = !isOpen && !looksLikeHeading(line);
  }
  return pairs;
}

/** The lines that have a say in how the list is divided, without numbers and quoted text. */
function votersOf(lines: readonly string[]): string[] {
  const top = sampleOf(lines, isFilled).map(clip).join("\n");
  const all = top
    .replace(/"[^"]*"/g, '"')
    .split("\n")
    .filter((line) => !looksLikeHeading(line) || CLUE_SIGN.test(line));
  // Where lines are numbered, the others are titles.
  return (share(all, isMarked) >= 0.5 ? all.filter(isMarked) : all).map(unmarked);
}

/** A series in prose may have a label, which becomes its heading, and a full stop. */
function bareSeries(lines: readonly string[], voters: readonly string[]): string[] {
  const isLabelled = share(voters, (line) => SERIES_LABEL.test(line)) > 0.5;
  return lines
    .map((line) => (isLabelled ? line.replace(SERIES_LABEL, "$1\n") : line))
    .map((line) => (line.endsWith(".") && seriesLength(clip(line)) ? line.slice(0, -1) : line));
}

/** "-cat" has a bullet where most lines have one. Short words may be endings, as "-ing" is. */
function withSpacedBullets(lines: string[], { odd }: Choices, suspicions: Suspicion[]): string[] {
  const sample = sampleOf(lines, isFilled).map(clip);
  const tight = sample.filter((line) => /^-\p{Ll}/u.test(line));
  const isBulleted = share(sample, (line) => isMarked(line) || tight.includes(line)) > 0.6;
  if (!tight[0] || !isBulleted || sample.some((line) => /^\p{L}+-(?:\s|$)/u.test(line)))
    return lines;
  if (tight.length > 1 && share(tight, (line) => /^-\p{L}{1,4}(?!\p{L})/u.test(line)) > 0.7) {
    suspicions.push(["doubt-signs", tight[0], { odd: "trim" }, { odd: "keep" }]);
    if (odd === "keep") return lines;
  }
  return lines.map((line) => line.replace(/^\s*-(?=\p{Ll})/u, "- "));
}

export async function gridOfText(text: string, name: string, choices: Choices): Promise<Grid> {
  const hint = [...DELIMITERS].find(([, sign]) => sign === EXCEL_HINT.exec(text)?.[1])?.[0];
  const isTable = isCsv(name);
  const repaired = repairedLines(text.replace(EXCEL_HINT, ""), /\.md$/i.test(name), choices.split);
  const voters = votersOf(repaired);
  const given = choices.split ?? hint;
  const [split, other] = given ? [given] : proposeSplit(voters, isTable);
  const example = voters[1] ?? voters[0] ?? "";
  const suspicions: Suspicion[] = other
    ? [["doubt-split", example, { split }, { split: other }]]
    : [];

  const delimiter = DELIMITERS.get(split);
  if (delimiter) {
    const lines = split === "comma" && !isTable ? bareSeries(repaired, voters) : repaired;
    return { rows: await parseCsv(lines.join("\n"), delimiter), split, suspicions };
  }
  if (split === "spaces") checkParts(text, /\s+/);
  const lines = withSpacedBullets(
    split === "lines" ? paired(repaired) : repaired,
    choices,
    suspicions,
  );
  const divide = divider(split === "lines" ? "dash" : split, voters);
  const rows = lines.map((line) => (isPlainWord(line) ? [line] : divide(line.trim())));
  return { rows, lines, split, suspicions };
}
