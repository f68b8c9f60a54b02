import { say } from "@hangman/messages";
import {
  categoriesOnOffer,
  inLanguage,
  levelsOnOffer,
  NO_FILTERS,
  type Settings,
  type WordChoice,
} from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { allLists, type ListInfo } from "../platform/list-store.ts";
import { ports } from "../platform/session.ts";
import { type Option, Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { BANK_OPTIONS, capitalised, listOptions } from "../ui/options.ts";

export const orAny = <Value,>(options: readonly Option<Value>[]): Option<Value | undefined>[] => [
  [undefined, say("settings-any")],
  ...options,
];

/** What is on offer changes with these. */
export function wordInputs(settings: Settings): unknown[] {
  const { lang, list, category, level, shortest, longest, pictureClues } = settings;
  return [lang, list, category, level, shortest, longest, pictureClues];
}

interface WordFieldsProps {
  readonly label: string;
  readonly settings: Settings;
  /** `list` is the one that has just been chosen, if one has. */
  readonly onChange: (changes: Partial<WordChoice>, list?: ListInfo) => void;
  /** More that narrows the words. */
  readonly children?: ComponentChildren;
}

/** A language or an own list, and a theme and level within it. */
export function WordFields({ label, settings, onChange, children }: WordFieldsProps): VNode {
  const { lang, list, category, level } = settings;
  const lists = useLoaded(allLists).value ?? [];
  const inputs = wordInputs(settings);
  const categories = useLoaded(() => categoriesOnOffer(ports, settings), inputs).value ?? [];
  const levels = useLoaded(() => levelsOnOffer(ports, settings), inputs).value ?? [];
  const levelName = (level: string): string => say("settings-level-name", { level });
  function chooseWords(choice: string): void {
    const own = lists.find(({ id }) => id === choice);
    if (own) onChange({ ...NO_FILTERS, list: choice }, own);
    else onChange({ ...inLanguage(choice, settings), list: undefined });
  }
  return (
    <>
      <Select
        label={label}
        value={list ?? lang}
        options={[...BANK_OPTIONS, ...listOptions(lists)]}
        absentName={list && say("settings-missing-list")}
        onChange={chooseWords}
      />
      <div class="pair">
        <Select
          label={say("settings-category")}
          value={category}
          options={orAny(categories.map((name) => [name, capitalised(name)] as const))}
          absentName={category && capitalised(category)}
          onChange={(category) => onChange({ category })}
        />
        <Select
          label={say("settings-level")}
          value={level}
          options={orAny(levels.map((level) => [level, levelName(level)] as const))}
          absentName={level && levelName(level)}
          onChange={(level) => onChange({ level })}
        />
        {children}
      </div>
    </>
  );
}
