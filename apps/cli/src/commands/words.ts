import { baseLanguage, InputError } from "@hangman/engine";
import type { Skipped, WordList } from "@hangman/lists";
import { say } from "@hangman/messages";
import { BANK_LANGUAGES, type Choice, narrow, wholeBank } from "@hangman/words";
import type { Invocation } from "../arguments/invocation.ts";
import { print, printJson } from "../line/output.ts";
import { readListFile } from "../storage/list-file.ts";
import { loadBank } from "../storage/ports.ts";
import { table } from "../text/layout.ts";

async function listOf(path: string | undefined, choice: Choice): Promise<WordList> {
  if (path !== undefined) {
    const list = await readListFile(path);
    return { ...list, entries: [...narrow(list.entries, choice)] };
  }
  const entries = [...(await wholeBank(loadBank, choice))];
  const language = BANK_LANGUAGES[baseLanguage(choice.lang)] ?? choice.lang;
  return { title: say("words-bank-title", { language }), entries, skipped: [] };
}

function worded({ text, reason }: Skipped): { text: string; reason: string } {
  return { text: typeof text === "string" ? text : say(text), reason: say(reason) };
}

function describe({ title, entries, skipped }: WordList): string[] {
  const rows = entries.map(({ text, category, clue }) => [text, category ?? "", clue ?? ""]);
  const reasons = table(skipped.map(worded).map(({ text, reason }) => [text, reason]));
  return [
    say("words-heading", { title: title ?? say("words-untitled"), count: entries.length }),
    "",
    ...table(rows, 24),
    ...(skipped.length > 0
      ? ["", say("words-skipped", { count: skipped.length }), "", ...reasons]
      : []),
  ];
}

export async function words({ operands: [operand], options }: Invocation): Promise<void> {
  const { lang = "en", category, level, length, json } = options;
  if (length === "ask") throw new InputError("words-length-ask");
  const list = await listOf(operand ?? options.words, { lang, category, level, length });
  if (json) printJson({ ...list, skipped: list.skipped.map(worded) });
  else print(describe(list));
}
