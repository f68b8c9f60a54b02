import { parseCode } from "@hangman/challenge";
import { pickRules } from "@hangman/engine";
import { type KeptList, placeAmong, titleOf } from "@hangman/journal";
import { say } from "@hangman/messages";
import { listsAndSettings } from "../platform/lists-and-settings.ts";
import { newListId } from "./details.tsx";

/** Gives the name that it is kept under. Keeping it again changes nothing. */
export async function keepOnce({ title, ...rest }: Omit<KeptList, "id">): Promise<string> {
  const saved = await listsAndSettings.lists();
  const list = placeAmong(saved, { id: newListId(), title: titleOf(title), ...rest });
  if (!saved.includes(list)) await listsAndSettings.keep(list);
  return list.title;
}

export async function keepFromLink(code: string): Promise<string> {
  const { title, lang, rules, entries } = parseCode(`#play=${code}`);
  const name = title ?? say("new-list-default-name");
  return keepOnce({ title: name, lang, ...pickRules(rules, "list"), entries });
}
