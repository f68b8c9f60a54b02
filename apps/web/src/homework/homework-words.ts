import type { Homework } from "@hangman/classroom";
import { rulesInForce } from "@hangman/engine";
import { type Plan, wordsToSet } from "@hangman/session";
import { ports } from "../platform/session.ts";
import { capitalised, languageName } from "../ui/options.ts";

/** All of a homework that a plan decides. Throws an InputError if that leaves no word. */
export async function homeworkBy(plan: Plan): Promise<Omit<Homework, "id">> {
  const { title, lang, entries } = await wordsToSet(ports, plan);
  const { list, category, level } = plan;
  return {
    title: list ? (title ?? "") : capitalised(title ?? languageName(lang)),
    entries: entries.map(({ text, clue, category }) => ({ text, clue, category })),
    rules: rulesInForce(plan, "challenge"),
    ...{ lang, list, category, level },
  };
}
