import type { Rules } from "@hangman/engine";
import { say } from "@hangman/messages";
import { BANK_MATCH_WORDS, type Settings } from "@hangman/session";
import type { VNode } from "preact";
import { allLists } from "../platform/list-store.ts";
import { Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { capitalised, languageName, listOptions } from "../ui/options.ts";

interface WordSourceProps {
  readonly settings: Settings;
  /** Without it, the words follow the settings. */
  readonly list?: string;
  readonly onChange: (list?: string) => void;
}

export function WordSource({ settings, list, onChange }: WordSourceProps): VNode {
  const lists = useLoaded(allLists).value ?? [];
  const { lang, category, level } = settings;
  const usual = [
    lists.find(({ id }) => id === settings.list)?.title ?? languageName(lang),
    category && capitalised(category),
    level && say("settings-level-name", { level }),
  ];
  const words = usual.filter(Boolean).join(" · ");
  return (
    <Select
      label={say("settings-words")}
      value={list}
      options={[[undefined, say("setup-by-settings", { words })], ...listOptions(lists)]}
      absentName={say("settings-missing-list")}
      onChange={onChange}
    />
  );
}

/** How many words a match has unless a number is given. */
export function usualCount(list: string | undefined, { survival }: Rules): string {
  return list || survival ? say("setup-all-words") : String(BANK_MATCH_WORDS);
}
