import { type Challenge, makeCode, makeLink } from "@hangman/challenge";
import { checkedEntry, InputError, type Notice, pickRules } from "@hangman/engine";
import { cueText, say } from "@hangman/messages";
import type { Invocation } from "../arguments/invocation.ts";
import { rulesIn } from "../arguments/options.ts";
import { ask } from "../line/input.ts";
import { print, warn } from "../line/output.ts";
import { listNotices, openList } from "../storage/list-file.ts";

type Content = Pick<Challenge, "entries" | "title" | "isList"> &
  Partial<Challenge> & { notices?: Notice[] };

async function oneWord({ operands, options: { clue } }: Invocation): Promise<Content | null> {
  // The prompt goes to standard error, so that the code stays the first line of the output.
  const asking = { prompt: say("challenge-word-prompt"), hidden: true, output: process.stderr };
  const text = operands[0] ?? (await ask(asking));
  if (typeof text !== "string") return null;
  const entry = checkedEntry({ text, clue: clue ?? null, category: null });
  return { entries: [entry], title: null, isList: false };
}

async function wholeList(path: string, { operands, options }: Invocation): Promise<Content> {
  if (operands.length > 0) throw new InputError("challenge-word-and-list");
  if (options.clue !== undefined)
    throw new InputError("conflicting-options", { name: "clue", other: "words" });
  const list = await openList(path, options);
  const { entries, title, lang } = list;
  return { entries, title, lang, rules: pickRules(list), isList: true, notices: listNotices(list) };
}

/** Null if no word was typed. */
export async function challengeCode(invocation: Invocation): Promise<string | null> {
  const { options } = invocation;
  const { words, lang = "en", "hand-in": handIn } = options;
  const content = await (words === undefined ? oneWord(invocation) : wholeList(words, invocation));
  if (!content) return null;
  const rules = { ...content.rules, ...rulesIn(options, "challenge") };
  const code = makeCode({ ...content, lang: content.lang ?? lang, rules, handIn });
  for (const notice of content.notices ?? []) warn(say(notice));
  const cue = cueText(rules, content.entries);
  if (cue) warn(cue);
  return code;
}

export async function challenge(invocation: Invocation): Promise<void> {
  const { site, ui } = invocation.options;
  const code = await challengeCode(invocation);
  if (code) print(site === undefined ? code : [code, makeLink(site, code, "play", ui)]);
}
