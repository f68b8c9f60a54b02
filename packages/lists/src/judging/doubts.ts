import { excerpt, type Notice, notice } from "@hangman/engine";
import { share } from "../cells/cells.ts";
import { seriesLength } from "../cells/marks.ts";
import { otherRoles } from "../reading/columns.ts";
import type { Choices, Doubt, Preview, Suspicion, Way } from "../types.ts";
import { SPLITS } from "../types.ts";
import { oddityIn } from "./oddities.ts";

const ENTRIES_JUDGED = 10_000;
const ENTRIES_SHOWN = 4;
const ALL_WRONG = 3;
const KEEP: Choices = { odd: "keep" };
const LOST = /without-word|wide|too-long|no-letter/;

/** Reads the start of the file in another way. A short file is read whole. */
type Reader = (way: Choices) => Promise<Preview & { readonly isWhole: boolean }>;
/** A way that was tried, with a line of text for each of its entries. */
type Tried = Way & { readonly lines: readonly string[]; readonly fault: number };

/** What looks wrong in the result, whatever layout caused it. */
function judged({ grid, reading, list }: Preview, layouts: Choices[]): Suspicion[] {
  const entries = list.entries.slice(0, ENTRIES_JUDGED);
  const oddityOf = oddityIn(list, reading);
  // A dictionary has a word for everything.
  const odd = grid.fixed?.columns.length === 1 ? [] : entries.filter(oddityOf);
  const code = odd[0] && oddityOf(odd[0]);
  if (odd[0] && code) {
    const ways: Choices[] = [];
    if (seriesLength(odd[0].text)) ways.push({ odd: "split" });
    if (code === "doubt-signs") ways.push({ odd: "trim" });
    if (odd.length * 3 > entries.length) ways.push(...layouts);
    return [[code, odd[0].text, KEEP, ...ways, { odd: "skip" }, { odd: "trim" }]];
  }
  const lost = list.skipped
    .slice(0, ENTRIES_JUDGED)
    .flatMap(({ text, reason }) => (LOST.test(String(reason.values?.why)) ? String(text) : []))
    .filter((text) => /\p{L}/u.test(text));
  const text = lost.length > Math.max(2, entries.length / 2) ? lost[0] : lost.find(seriesLength);
  return text ? [["doubt-skipped", text, KEEP, { odd: "split" }, ...layouts]] : [];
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

/** Nothing for a way in which the file cannot be read. */
async function tryWay(choices: Choices, read: Reader): Promise<Tried | undefined> {
  const preview = await read(choices).catch(() => undefined);
  if (!preview) return;
  const { entries } = preview.list;
  const isUndivided = choices.split === "dash" && !entries.some(({ clue }) => clue);
  const odd = share(entries.slice(0, 500), oddityIn(preview.list, preview.reading));
  return {
    name: nameOf(isUndivided ? KEEP : choices),
    choices,
    count: preview.isWhole ? entries.length : undefined,
    entries,
    lines: entries.map((entry) => Object.values(entry).join("\t")),
    // Coarse, so that among equals the likelier way stays ahead.
    fault: Math.floor(odd * ALL_WRONG),
  };
}

/** The way that was taken and the two best others, each from just above where they differ. */
async function waysOf(offered: readonly Choices[], read: Reader): Promise<Way[]> {
  const distinct = new Map<string, Tried>();
  for (const choices of offered) {
    const way = await tryWay(choices, read);
    const key = way?.lines.join() ?? "";
    if (way && !distinct.has(key) && (key || distinct.size === 0)) distinct.set(key, way);
  }
  const [taken, ...others] = distinct.values();
  const [best, next] = others.sort((a, b) => a.fault - b.fault);
  if (!taken || !best) return [];
  const differs = [...taken.lines, ""].findIndex((line, at) => line !== best.lines[at]);
  const from = Math.max(0, differs - 1);
  return [taken, best, ...(next && next.fault < ALL_WRONG ? [next] : [])].map(
    ({ lines, fault, ...way }) => ({
      ...way,
      entries: way.entries.slice(from, from + ENTRIES_SHOWN),
    }),
  );
}

/** The suspicions that no choice has settled, and for which there is another reading. */
export async function doubtsOf(first: Preview, chosen: Choices, read: Reader): Promise<Doubt[]> {
  const { grid, reading, suspicions } = first;
  const isOpen = (way: Choices): boolean =>
    Object.keys(way).some((key) => chosen[key as keyof Choices] === undefined);
  const roles = chosen.columns ? [] : otherRoles(grid, reading).map((columns) => ({ columns }));
  // A header shows that the lines are divided rightly.
  const mayDivide = grid.split && !chosen.columns && reading.header === null;
  const splits = mayDivide ? SPLITS.map((split) => ({ split })) : [];
  const odd = judged(first, [...roles, ...splits]);
  const doubts: Doubt[] = [];
  for (const [code, text, taken, ...others] of [...suspicions, ...odd]) {
    if (code === "doubt-columns" || code === "doubt-header")
      others.push(...roles.map((way) => ({ ...taken, ...way })));
    const ways = isOpen(taken) ? await waysOf([taken, ...others.filter(isOpen)], read) : [];
    if (ways.length === 0) continue;
    doubts.push({ code, values: { text: excerpt(text) }, ways });
    // Garbled text makes everything else look odd.
    if (taken.encoding) break;
  }
  return doubts;
}
