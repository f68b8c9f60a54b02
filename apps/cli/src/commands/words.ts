import { baseLanguage, excerpt, InputError, suggestLanguage } from "@hangman/engine";
import { listCsv, listRows, type Skipped, type WordList } from "@hangman/lists";
import { say } from "@hangman/messages";
import { BANKS, type Choice, narrow, wholeBank } from "@hangman/words";
import type { Invocation } from "../arguments/invocation.ts";
import { choicesOf, type Options } from "../arguments/options.ts";
import { flush, print, warn, write } from "../line/output.ts";
import {
  asOptions,
  keptList,
  type OpenList,
  readListFile,
  rulesOf,
  withRemedy,
} from "../storage/list-file.ts";
import { openListsAndSettings } from "../storage/lists-and-settings.ts";
import { loadBank } from "../storage/ports.ts";
import { table } from "../text/layout.ts";

const ROWS_AT_ONCE = 5000;

async function listOf(
  name: string | undefined,
  choice: Choice,
  options: Options,
): Promise<OpenList> {
  if (name !== undefined) {
    const list = (await keptList(name, options)) ?? (await readListFile(name, choicesOf(options)));
    return { ...list, entries: [...narrow(list.entries, choice)] };
  }
  const entries = [...(await wholeBank(loadBank, choice))];
  const language = BANKS[choice.lang] ?? BANKS[baseLanguage(choice.lang)] ?? choice.lang;
  return { title: say("words-bank-title", { language }), entries, skipped: [], doubts: [] };
}

function worded({ text, reason }: Skipped): { text: string; reason: string } {
  return { text: typeof text === "string" ? text : say(text), reason: say(reason) };
}

/** A dictionary's output, made whole, would take more memory than reading it did. */
async function inParts<Item>(
  items: readonly Item[],
  text: (part: Item[], isFirst: boolean) => string,
): Promise<void> {
  for (let at = 0; at < items.length; at += ROWS_AT_ONCE) {
    write(text(items.slice(at, at + ROWS_AT_ONCE), at === 0));
    await flush();
  }
}

async function printAsJson({ title, entries, skipped, doubts }: WordList): Promise<void> {
  const members = (part: readonly object[], isFirst: boolean): string =>
    `${isFirst ? "" : ","}${part.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}`;
  write(`{\n  "title": ${JSON.stringify(title)},\n  "entries": [`);
  await inParts(entries, members);
  write(`\n  ],\n  "skipped": [`);
  await inParts(skipped, (part, isFirst) => members(part.map(worded), isFirst));
  const texts = doubts.map((doubt) => ({
    code: doubt.code,
    text: say(withRemedy(doubt)),
    ways: doubt.ways.map(({ choices, count, entries }) => ({
      options: asOptions(choices),
      count,
      entries,
    })),
  }));
  print(`\n  ],\n  "doubts": [${members(texts, true)}\n  ]\n}`);
}

async function describe({ title, entries, skipped }: WordList): Promise<void> {
  const lines = (rows: string[][], widest?: number): string =>
    `${table(rows, widest).join("\n")}\n`;
  print([
    say("words-heading", { title: title ?? say("words-untitled"), count: entries.length }),
    "",
  ]);
  await inParts(entries, (part) =>
    lines(
      part.map(({ text, category, clue }) => [text, category ?? "", clue ?? ""]),
      24,
    ),
  );
  if (skipped.length > 0) print(["", say("words-skipped", { count: skipped.length }), ""]);
  await inParts(skipped, (part) =>
    lines(part.map(worded).map(({ text, reason }) => [text, reason])),
  );
}

async function keep(list: OpenList, title: string, options: Options): Promise<string> {
  if (options["no-save"])
    throw new InputError("conflicting-options", { name: "keep", other: "no-save" });
  const lang =
    list.lang ??
    suggestLanguage(
      list.entries.map(({ text }) => text),
      [],
    );
  const kept = await (await openListsAndSettings()).add({
    ...rulesOf(options, { ...list, lang }),
    title,
    entries: list.entries,
  });
  return say("list-kept", { title: kept.title, lang: kept.lang });
}

export async function words({ operands: [operand], options }: Invocation): Promise<void> {
  const { lang = "en", category, level, length, json, csv, out } = options;
  if (length === "ask") throw new InputError("words-length-ask");
  const list = await listOf(operand ?? options.words, { lang, category, level, length }, options);
  if (out !== undefined) {
    const { writeSpreadsheet } = await import("../storage/spreadsheet-file.ts");
    const sheets = () => [{ name: list.title ?? say("column-word"), rows: listRows(list.entries) }];
    const spreadsheet = { csv: () => listCsv(list.entries), sheets };
    await writeSpreadsheet(out, spreadsheet, [operand, options.words], options.yes);
  }
  const kept = options.keep === undefined ? null : await keep(list, options.keep, options);
  if (csv) write(await listCsv(list.entries));
  else if (out !== undefined && !json) print(say("out-written", { path: excerpt(out, 200) }));
  else await (json ? printAsJson : describe)(list);
  if (!json) for (const doubt of list.doubts) warn(say(withRemedy(doubt)));
  if (kept) warn(kept);
}
