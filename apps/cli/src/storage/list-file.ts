import { existsSync, statSync } from "node:fs";
import { basename, parse } from "node:path";
import { cleanText, InputError, type Notice, notice, pickRules, type Rules } from "@hangman/engine";
import {
  type Choices,
  checkUsable,
  type Doubt,
  isLoss,
  MAX_LIST_BYTES,
  previewList,
  type WordList,
} from "@hangman/lists";
import type { OwnList } from "@hangman/session";
import { choicesOf, type Options, rulesIn } from "../arguments/options.ts";
import { aboutFile, readUpTo } from "./files.ts";
import { openListsAndSettings } from "./lists-and-settings.ts";

function affixesBeside(path: string): Buffer | undefined {
  const beside = path.replace(/\.dic$/i, (end) => (end === ".DIC" ? ".AFF" : ".aff"));
  return beside !== path && existsSync(beside) ? readUpTo(beside, MAX_LIST_BYTES) : undefined;
}

export async function readListFile(path: string, choices: Choices = {}): Promise<WordList> {
  try {
    const content = readUpTo(path, MAX_LIST_BYTES);
    const source = { content, name: cleanText(basename(path)), affixes: affixesBeside(path) };
    const { grid, list } = await previewList(source, choices);
    if (choices.sheet !== undefined && !grid.sheets) throw new InputError("list-without-sheets");
    return checkUsable(list);
  } catch (error) {
    throw aboutFile(path, error);
  }
}

export type OpenList = WordList & Omit<OwnList, "title" | "entries">;

/** A kept list brings its own language and rules, unless the options say otherwise. */
export async function keptList(name: string, options: Options): Promise<OpenList | null> {
  if (name === "-" || (existsSync(name) && !statSync(name).isDirectory())) return null;
  const kept = await (await openListsAndSettings()).find(name);
  if (!kept) return null;
  return {
    title: kept.title,
    entries: [...kept.entries],
    skipped: [],
    doubts: [],
    ...rulesOf(options, kept),
  };
}

export function rulesOf(options: Options, own: Partial<OwnList>): Rules<"list"> & { lang: string } {
  const lang = options.lang ?? own.lang ?? "en";
  return { lang, ...pickRules(own, "list"), ...rulesIn(options, "list") };
}

/** A file, or else a kept list. It needs a name in the statistics, and most files give it none. */
export async function openList(name: string, options: Options, more?: Choices): Promise<OpenList> {
  const list =
    (await keptList(name, options)) ??
    (await readListFile(name, { ...choicesOf(options), ...more }));
  return { ...list, title: list.title ?? (cleanText(parse(name).name) || null) };
}

/** The options that say the same, ready for a shell. */
export function asOptions({ split, header, columns, sheet, encoding, odd }: Choices): string {
  const values = {
    split,
    header: header === undefined ? undefined : header ? "yes" : "no",
    columns: columns
      ?.slice(0, Math.min(100, columns.findLastIndex((role) => role !== "skip") + 1))
      .join(","),
    sheet: sheet && `'${cleanText(sheet).replaceAll("'", "'\\''")}'`,
    encoding,
    odd,
  };
  return Object.entries(values)
    .flatMap(([name, value]) => (value ? `--${name} ${value}` : []))
    .join(" ");
}

export function withRemedy({ code, values, ways }: Doubt): Notice {
  const [taken = "", other = "", third] = ways.map(({ choices }) => asOptions(choices));
  const cause = notice("doubt-with-options", { cause: notice(code, values), taken, other });
  return third ? notice("doubt-with-third", { cause, other: third }) : cause;
}

export function listNotices({ skipped, doubts }: WordList): Notice[] {
  const count = skipped.filter(isLoss).length;
  return [
    ...doubts.map(withRemedy),
    ...(count > 0 ? [notice("file-entries-skipped", { count })] : []),
  ];
}
