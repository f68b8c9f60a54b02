import { say } from "@hangman/messages";
import {
  categoriesOnOffer,
  inLanguage,
  lengthsOnOffer,
  levelsOnOffer,
  NO_FILTERS,
  type Settings,
  wordsFor,
} from "@hangman/session";
import type { VNode } from "preact";
import { allLists } from "../platform/list-store.ts";
import { ports } from "../platform/session.ts";
import { type Option, Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { BANK_OPTIONS, capitalised, listOptions, numberOptions } from "../ui/options.ts";
import { Pending } from "../ui/page.tsx";
import type { SectionProps } from "./section-props.ts";

const orAny = <Value,>(options: readonly Option<Value>[]): Option<Value | undefined>[] => [
  [undefined, say("settings-any")],
  ...options,
];

const named = <Name extends string>(names: readonly Name[]): Option<Name>[] =>
  names.map((name) => [name, capitalised(name)]);

async function countWords(settings: Settings): Promise<number> {
  return (await wordsFor(ports, settings)).pool.length;
}

export function WordSettings({ settings, change }: SectionProps): VNode {
  const { lang, list, category, level, shortest, longest } = settings;
  const lists = useLoaded(allLists).value ?? [];
  const inputs = [lang, list, category, level, shortest, longest, settings.pictureClues];
  const categories = useLoaded(() => categoriesOnOffer(ports, settings), inputs).value ?? [];
  const levels = useLoaded(() => levelsOnOffer(ports, settings), inputs).value ?? [];
  const lengths = useLoaded(() => lengthsOnOffer(ports, settings), inputs).value ?? [];
  const count = useLoaded(() => countWords(settings), [settings]);
  const lengthOptions = orAny(numberOptions(lengths));
  function chooseWords(choice: string): void {
    const isBank = BANK_OPTIONS.some(([tag]) => tag === choice);
    change(
      isBank
        ? { ...inLanguage(choice, settings), list: undefined }
        : { ...NO_FILTERS, list: choice },
    );
  }
  return (
    <section class="card">
      <h2>{say("settings-words")}</h2>
      <Select
        label={say("settings-source")}
        value={list ?? lang}
        options={[...BANK_OPTIONS, ...listOptions(lists)]}
        absentName={list && say("settings-missing-list")}
        onChange={chooseWords}
      />
      <div class="pair">
        <Select
          label={say("settings-category")}
          value={category}
          options={orAny(named(categories))}
          onChange={(category) => change({ category })}
        />
        <Select
          label={say("settings-level")}
          value={level}
          options={orAny(
            levels.map((level) => [level, say("settings-level-name", { level })] as const),
          )}
          absentName={level && say("settings-level-name", { level })}
          onChange={(level) => change({ level })}
        />
        <Select
          label={say("settings-shortest")}
          value={shortest}
          options={lengthOptions}
          onChange={(shortest) =>
            change({ shortest, longest: longest && Math.max(longest, shortest ?? longest) })
          }
        />
        <Select
          label={say("settings-longest")}
          value={longest}
          options={lengthOptions}
          onChange={(longest) =>
            change({ longest, shortest: shortest && Math.min(shortest, longest ?? shortest) })
          }
        />
      </div>
      {count.problem && <Pending problem={count.problem} />}
      <div class="row spread">
        <small role="status">
          {count.value && say("settings-word-count", { count: count.value })}
        </small>
        <Link to="lists">{say("settings-add-list")}</Link>
      </div>
    </section>
  );
}
