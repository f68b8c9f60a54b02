import { type Challenge, makeCode, makeLink } from "@hangman/challenge";
import { checkedEntry, InputError, type Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { missLimit, type OwnList } from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import { spellingOf } from "../arguments/options.ts";
import { ask } from "../line/input.ts";
import { print, warn } from "../line/output.ts";
import { listNotices, openList } from "../storage/list-file.ts";

type Content = Pick<Challenge, "entries" | "title" | "isList" | "maxMisses"> & {
  notices?: Notice[];
  own?: Omit<OwnList, "title" | "entries">;
};

async function oneWord({
  operands,
  options: { clue, misses },
}: Invocation): Promise<Content | null> {
  // The prompt goes to standard error, so that the code stays the first line of the output.
  const asking = { prompt: say("challenge-word-prompt"), hidden: true, output: process.stderr };
  const text = operands[0] ?? (await ask(asking));
  if (typeof text !== "string") return null;
  const entry = checkedEntry({ text, clue: clue ?? null, category: null });
  const maxMisses = misses === undefined ? null : missLimit(misses, entry.text);
  return { entries: [entry], title: null, isList: false, maxMisses };
}

async function wholeList(path: string, { operands, options }: Invocation): Promise<Content> {
  const { clue, misses = null } = options;
  if (operands.length > 0) throw new InputError("challenge-word-and-list");
  if (clue !== undefined)
    throw new InputError("conflicting-options", { name: "clue", other: "words" });
  if (misses === "auto") throw new InputError("challenge-auto-misses");
  const list = await openList(path, options);
  const { entries, title, skipped, doubts, ...own } = list;
  return { entries, title, own, isList: true, maxMisses: misses, notices: listNotices(list) };
}

export async function challenge(invocation: Invocation): Promise<void> {
  const { options } = invocation;
  const { words, site, ui, lang = "en", art = null, clues, seconds } = options;
  const content = await (words === undefined ? oneWord(invocation) : wholeList(words, invocation));
  if (!content) return;
  const rules = { clues, seconds, noAdvice: options["no-advice"], ...spellingOf(options) };
  const code = makeCode({ ...content, lang, art, ...rules, ...content.own });
  print(site === undefined ? code : [code, makeLink(site, code, "play", ui)]);
  for (const notice of content.notices ?? []) warn(say(notice));
}
