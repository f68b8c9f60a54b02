import { say } from "@hangman/messages";
import type { Settings } from "@hangman/session";
import type { Option } from "./fields.tsx";
import { capitalised, languageName } from "./options.ts";

/** Where a match's words can come from: the settings, or one of the player's lists. */
export function wordSources(
  settings: Settings,
  lists: readonly { id: string; title: string }[],
): Option<string | undefined>[] {
  const { lang, category, level } = settings;
  const usual = [
    lists.find(({ id }) => id === settings.list)?.title ?? languageName(lang),
    category && capitalised(category),
    level && say("settings-level-name", { level }),
  ];
  return [
    [undefined, say("setup-by-settings", { words: usual.filter(Boolean).join(" · ") })],
    ...lists.map(({ id, title }): Option<string> => [id, say("settings-own-list", { title })]),
  ];
}
