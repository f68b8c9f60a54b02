import { type Challenge, makeCode, makeLink } from "@hangman/challenge";
import { checkedEntry, HOMEWORK_RULES, InputError, type Notice, pickRules } from "@hangman/engine";
import { cueText, say } from "@hangman/messages";
import { wordsToSet } from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import { type Options, rulesIn } from "../arguments/options.ts";
import { ask } from "../line/input.ts";
import { print, warn } from "../line/output.ts";
import { listNotices, type OpenList, openList } from "../storage/list-file.ts";
import { loadBank } from "../storage/ports.ts";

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

export const namesWords = ({ words, category, level }: Options): boolean =>
  (words ?? category ?? level) !== undefined;

/** A list, or a draw from the built-in words. */
async function homework({ operands, options }: Invocation): Promise<Content> {
  const { words: path, lang = "en", category, level } = options;
  if (operands.length > 0) throw new InputError("challenge-word-and-list");
  if (options.clue !== undefined) {
    const other = (["words", "category", "level"] as const).find((name) => name in options) ?? "";
    throw new InputError("conflicting-options", { name: "clue", other });
  }
  const list = path === undefined ? undefined : await openList(path, options);
  const ports = { loadBank, openList: async () => list as OpenList, random: Math.random };
  const plan = { ...rulesIn(options, "challenge"), lang, list: path, category, level };
  return {
    ...(await wordsToSet(ports, plan)),
    rules: { ...HOMEWORK_RULES, noAdvice: !options.advice, ...pickRules(list ?? {}) },
    isList: true,
    notices: list && listNotices(list),
  };
}

/** Null if no word was typed. */
export async function challengeCode(invocation: Invocation): Promise<string | null> {
  const { options } = invocation;
  const { lang = "en", "hand-in": handIn } = options;
  const content = await (namesWords(options) ? homework(invocation) : oneWord(invocation));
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
