import { counted, Dealer, TEXTS } from "@hangman/session";
import { categoriesOf, LEVELS, lengthsOf, poolFor } from "@hangman/words";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dealOptions } from "../game/deal-options.ts";
import { replace } from "../navigation.ts";
import { Scene } from "../pictures/scene.tsx";
import { loadBank } from "../platform/banks.ts";
import { allLists } from "../platform/list-store.ts";
import { currentSession } from "../platform/session.ts";
import {
  changeSettings,
  currentSettings,
  NO_FILTERS,
  type Settings,
} from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, type Option, Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import {
  BANK_OPTIONS,
  capitalised,
  MISS_OPTIONS,
  numberOptions,
  PICTURE_OPTIONS,
} from "../ui/options.ts";
import { Page, Problem } from "../ui/page.tsx";

interface SectionProps {
  readonly settings: Settings;
  readonly change: (changes: Partial<Settings>) => void;
}

const orAny = <Value,>(options: readonly Option<Value>[]): Option<Value | undefined>[] => [
  [undefined, "Any"],
  ...options,
];

const named = <Name extends string>(names: readonly Name[]): Option<Name>[] =>
  names.map((name) => [name, capitalised(name)]);

/** The categories and lengths that exist in the chosen words. */
async function onOffer(settings: Settings): Promise<{ categories: string[]; lengths: number[] }> {
  const { source, lang, level } = await dealOptions(settings);
  const entries =
    source.mode === "list" ? source.list.entries : await poolFor(loadBank, { lang, level });
  return { categories: categoriesOf(entries), lengths: lengthsOf(entries) };
}

async function countWords(settings: Settings): Promise<number> {
  return (await new Dealer(currentSession(), await dealOptions(settings)).pool()).length;
}

function WordSettings({ settings, change }: SectionProps): VNode {
  const { lang, list, category, level, shortest, longest } = settings;
  const lists = useLoaded(allLists).value ?? [];
  const offer = useLoaded(() => onOffer(settings), [lang, list, level]).value;
  const count = useLoaded(() => countWords(settings), [settings]);
  const lengths = orAny(numberOptions(offer?.lengths ?? []));
  const own = lists.map(({ id, title }): Option<string> => [id, `Your list: ${title}`]);
  function chooseWords(choice: string): void {
    const isBank = BANK_OPTIONS.some(([tag]) => tag === choice);
    change({ ...NO_FILTERS, ...(isBank ? { lang: choice, list: undefined } : { list: choice }) });
  }
  return (
    <section class="card">
      <h2>Words</h2>
      <Select
        label="Language or list"
        value={list ?? lang}
        options={[...BANK_OPTIONS, ...own]}
        absentName={list && "Your list"}
        onChange={chooseWords}
      />
      <div class="pair">
        <Select
          label="Category"
          value={category}
          options={orAny(named(offer?.categories ?? []))}
          onChange={(category) => change({ category })}
        />
        <Select
          label="Level"
          value={level}
          options={orAny(named(LEVELS))}
          onChange={(level) => change({ level })}
        />
        <Select
          label="Shortest length"
          value={shortest}
          options={lengths}
          onChange={(shortest) =>
            change({ shortest, longest: longest && Math.max(longest, shortest ?? longest) })
          }
        />
        <Select
          label="Longest length"
          value={longest}
          options={lengths}
          onChange={(longest) =>
            change({ longest, shortest: shortest && Math.min(shortest, longest ?? shortest) })
          }
        />
      </div>
      <Problem>{count.problem}</Problem>
      <div class="row spread">
        <small role="status">{count.value && `${counted(count.value, "word")} to deal from`}</small>
        <Link to="lists">Add your own list</Link>
      </div>
    </section>
  );
}

function RuleSettings({ settings, change }: SectionProps): VNode {
  const { misses, picture, clues, evil } = settings;
  return (
    <section class="card">
      <h2>Rules</h2>
      <div class="pair">
        <Select<Settings["misses"]>
          label="Misses allowed"
          value={misses}
          options={[["auto", "By length"], ...MISS_OPTIONS]}
          onChange={(misses) => change({ misses })}
        />
        <Select
          label="Picture"
          value={picture}
          options={PICTURE_OPTIONS}
          onChange={(picture) => change({ picture })}
        />
      </div>
      {picture !== "none" && (
        <Scene
          picture={picture}
          progress={{ misses: picture === "flower" ? 1 : 5, maxMisses: 6, outcome: "unfinished" }}
        />
      )}
      <Checkbox
        label="Show clues from the start"
        checked={clues}
        onChange={(clues) => change({ clues })}
      />
      <Checkbox
        label="Evil host"
        hint="It keeps changing its word, but never contradicts what it has shown."
        checked={evil}
        onChange={(evil) => change({ evil })}
      />
    </section>
  );
}

export function SettingsPage(): VNode {
  const [settings, setSettings] = useState(currentSettings);
  const change = (changes: Partial<Settings>): void => setSettings(changeSettings(changes));
  return (
    <Page title="Settings">
      <WordSettings settings={settings} change={change} />
      <RuleSettings settings={settings} change={change} />
      <Button look="primary" onClick={() => replace("round")}>
        {TEXTS.start}
      </Button>
    </Page>
  );
}
