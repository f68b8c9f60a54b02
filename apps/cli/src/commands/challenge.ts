import { type Challenge, makeCode, makeLink } from "@hangman/challenge";
import { InputError, letterCount, type Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { missLimit, typedEntry } from "@hangman/session";
import type { Invocation } from "../arguments/commands.ts";
import { ask } from "../line/input.ts";
import { print, warn } from "../line/output.ts";
import { readNamedList, skippedNotices } from "../storage/list-file.ts";

type Content = Pick<Challenge, "entries" | "title" | "isList" | "maxMisses"> & {
  notices?: Notice[];
};

async function oneWord({ operand, options: { clue, misses } }: Invocation): Promise<Content> {
  // The prompt goes to standard error, so that the code stays the first line of the output.
  const word =
    operand ?? (await ask(say("challenge-word-prompt"), { hidden: true, output: process.stderr }));
  const entry = typedEntry(word, clue);
  const maxMisses = misses === undefined ? null : missLimit(misses, letterCount(entry.text));
  return { entries: [entry], title: null, isList: false, maxMisses };
}

async function wholeList(path: string, { operand, options }: Invocation): Promise<Content> {
  const { clue, misses = null } = options;
  if (operand !== undefined) throw new InputError("challenge-word-and-list");
  if (clue !== undefined)
    throw new InputError("conflicting-options", { name: "clue", other: "words" });
  if (misses === "auto") throw new InputError("challenge-auto-misses");
  const list = await readNamedList(path);
  const { entries, title } = list;
  return { entries, title, isList: true, maxMisses: misses, notices: skippedNotices(list) };
}

export async function challenge(invocation: Invocation): Promise<void> {
  const { words, site, lang = "en", art = null } = invocation.options;
  const content = await (words === undefined ? oneWord(invocation) : wholeList(words, invocation));
  const code = makeCode({ ...content, lang, art });
  print(site === undefined ? code : [code, makeLink(site, code)]);
  for (const notice of content.notices ?? []) warn(say(notice));
}
