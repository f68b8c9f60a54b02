import { excerpt, type Notice, notice } from "@hangman/engine";
import { share } from "../cells/cells.ts";
import { seriesLength } from "../cells/marks.ts";
import { otherRoles } from "../reading/columns.ts";
import type { Choices, Doubt, Mend, Preview, Suspicion, Way } from "../types.ts";
import { SPLITS } from "../types.ts";
import { isGarbled, oddityIn } from "./oddities.ts";

const ENTRIES_JUDGED = 20_000;
/** Each way is tried on the whole file, so a longer one gets only the likeliest. */
const MANY_ROWS = 5000;
const ALL_WRONG = 3;
const KEEP: Choices = { odd: "keep" };
const LOST = /without-word|wide|too-long|no-letter/;

type Reader = (way: Choices) => Promise<Preview>;
/** A way that was tried, with a line of text for each of its first entries. */
type Tried = Way & { readonly lines: readonly string[]; readonly fault: number };

const mends = (...odds: Mend[]): Choices[] => odds.map((odd) => ({ odd }));

/** The fault is coarse, so that among equals the likelier way stays ahead. */
function summaryOf({ grid: { encoding }, reading, list }: Preview, choices: Choices): Tried {
  const entries = list.entries.slice(0, ENTRIES_JUDGED);
  const lines = entries.map((entry) => Object.values(entry).join(" \t"));
  const garbled = encoding ? share(lines, (line) => isGarbled(line, encoding)) : 0;
  const odd = share(entries.slice(0, 500), oddityIn(list, reading));
  const fault = garbled > 0 ? ALL_WRONG + garbled : Math.floor(odd * ALL_WRONG);
  const isUndivided = choices.split === "dash" && !entries.some(({ clue }) => clue);
  const name = nameOf(isUndivided ? KEEP : choices);
  return { name, choices, count: list.entries.length, entries, lines, fault };
}

/** What looks wrong in the result, whatever layout caused it. */
function judged({ grid, reading, list, suspicions }: Preview, layouts: Choices[]): Suspicion[] {
  const entries = list.entries.slice(0, ENTRIES_JUDGED);
  const oddityOf = oddityIn(list, reading);
  // A dictionary has a word for everything.
  const odd = grid.fixed?.columns.length === 1 ? [] : entries.filter(oddityOf);
  const code = odd[0] && oddityOf(odd[0]);
  if (odd[0] && code) {
    const isLayout = odd.length * 3 > entries.length;
    const all = [...(code === "doubt-signs" ? mends("trim") : []), ...layouts, ...mends("skip")];
    const others = isLayout ? all : mends("skip", "trim");
    const first = seriesLength(odd[0].text) ? mends("split", "trim") : [];
    const isUnlike = suspicions.some(([, line, taken]) => taken.odd && line === odd[0]?.text);
    return [[isUnlike ? "doubt-unlike" : code, odd[0].text, KEEP, ...first, ...others]];
  }
  const lost = list.skipped
    .slice(0, ENTRIES_JUDGED)
    .flatMap(({ text, reason }) => (LOST.test(String(reason.values?.why)) ? String(text) : []))
    .filter((text) => /\p{L}/u.test(text));
  const text = lost.length > Math.max(2, entries.length / 2) ? lost[0] : lost.find(seriesLength);
  return text ? [["doubt-skipped", text, KEEP, ...mends("split"), ...layouts]] : [];
}

function nameOf({ encoding, sheet, split, odd, columns, header }: Choices): Notice {
  const roles = columns?.filter((role) => role !== "skip");
  const isAllWords = roles && roles.length > 1 && roles.every((role) => role === "word");
  const layout = roles ? (isAllWords ? "words" : "columns") : header ? "header" : "entry";
  const name =
    excerpt(encoding ?? sheet ?? "") || (split && notice("preview-split-name", { split }));
  const way = encoding ? "encoding" : sheet ? "sheet" : split ? "divided" : (odd ?? layout);
  return notice("way-name", { way, name: name ?? "" });
}

/** The way that was taken and the two best others, each from just above where they differ. */
async function waysBeside(taken: Tried, others: readonly Choices[], read: Reader): Promise<Way[]> {
  const seen = new Set([taken.lines.join()]);
  const tried: Tried[] = [];
  for (const choices of others) {
    // A way in which the file cannot be read is no answer.
    const way = await read(choices).then(
      (other) => summaryOf(other, choices),
      () => taken,
    );
    if (way.count > 0 && seen.size < seen.add(way.lines.join()).size) tried.push(way);
  }
  const [best, next] = tried.sort((a, b) => a.fault - b.fault);
  if (!best) return [];
  const from = Math.max(
    0,
    [...taken.lines, ""].findIndex((line, at) => line !== best.lines[at]) - 1,
  );
  return [taken, best, ...(next && next.fault < ALL_WRONG ? [next] : [])].map(
    ({ name, choices, count, entries }) => ({
      name,
      choices,
      count,
      entries: entries.slice(from, from + 4),
    }),
  );
}

/** The suspicions that no choice has settled, and for which there is another reading. */
export async function doubtsOf(first: Preview, chosen: Choices, read: Reader): Promise<Doubt[]> {
  const { grid, reading, suspicions } = first;
  const isOpen = (way: Choices): boolean =>
    Object.keys(way).some((key) => chosen[key as keyof Choices] === undefined);
  const roles = chosen.columns ? [] : otherRoles(grid, reading).map((columns) => ({ columns }));
  const splits = grid.split && !chosen.columns ? SPLITS.map((split) => ({ split })) : [];
  const odd = judged(first, [...roles, ...splits]);
  // One answer settles all that is odd, so it is asked for once.
  const guessed = suspicions.filter(([, , taken]) => !taken.odd || odd.length === 0);
  const doubts: Doubt[] = [];
  for (const [code, text, taken, ...others] of [...guessed, ...odd]) {
    if (code === "doubt-columns" || code === "doubt-header")
      others.push(...roles.map((way) => ({ ...taken, ...way })));
    const open = others.filter(isOpen).slice(0, grid.rows.length > MANY_ROWS ? 2 : undefined);
    const ways = isOpen(taken) ? await waysBeside(summaryOf(first, taken), open, read) : [];
    if (ways.length === 0) continue;
    doubts.push({ code, values: { text: excerpt(text) }, ways });
    // Garbled text makes everything else look odd.
    if (taken.encoding) break;
  }
  return doubts;
}
