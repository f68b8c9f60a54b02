import { baseLanguage, InputError } from "@hangman/engine";
import type { WordList } from "@hangman/lists";
import { counted } from "@hangman/session";
import { BANK_LANGUAGES, type Choice, narrow, wholeBank } from "@hangman/words";
import type { Invocation } from "../arguments/commands.ts";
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
  return { title: `Hangman (${BANK_LANGUAGES[baseLanguage(choice.lang)]})`, entries, skipped: [] };
}

function describe({ title, entries, skipped }: WordList): string[] {
  const rows = entries.map(({ text, category, clue }) => [text, category ?? "", clue ?? ""]);
  const reasons = table(skipped.map(({ text, reason }) => [text, reason]));
  return [
    `${title ?? "Your list"}: ${counted(entries.length, "entry", "entries")}`,
    "",
    ...table(rows, 24),
    ...(skipped.length > 0 ? ["", `Skipped: ${skipped.length}`, "", ...reasons] : []),
  ];
}

export async function words({ operand, options }: Invocation): Promise<void> {
  const { lang = "en", category, level, length, json } = options;
  if (length === "ask") throw new InputError("--length must be a number or a range for words.");
  const list = await listOf(operand ?? options.words, { lang, category, level, length });
  if (json) printJson(list);
  else print(describe(list));
}
