import { parseCode } from "@hangman/challenge";
import { pickRules } from "@hangman/engine";
import { placeAmong, titleOf } from "@hangman/journal";
import { say } from "@hangman/messages";
import { listsAndSettings } from "../platform/lists-and-settings.ts";
import { newListId } from "./details.tsx";

/** Gives the name that it is kept under. Keeping it again changes nothing. */
export async function keepFromLink(code: string): Promise<string> {
  const { title, lang, rules, entries } = parseCode(`#play=${code}`);
  const saved = await listsAndSettings.lists();
  const name = titleOf(title ?? say("new-list-default-name"));
  const list = placeAmong(saved, {
    id: newListId(),
    title: name,
    lang,
    ...pickRules(rules, "list"),
    entries,
  });
  if (!saved.includes(list)) await listsAndSettings.keep(list);
  return list.title;
}
