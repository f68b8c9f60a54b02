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
import { useState } from "preact/hooks";
import { replace } from "../navigation.ts";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";

import { allLists } from "../platform/list-store.ts";
import { ports } from "../platform/session.ts";
import { changeSettings, currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, type Option, Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { Link } from "../ui/link.tsx";
import {
  BANK_OPTIONS,
  capitalised,
  MISS_OPTIONS,
  numberOptions,
  pictureOptions,
} from "../ui/options.ts";
import { Page, Pending } from "../ui/page.tsx";
import { SpellingFields } from "../ui/spelling-fields.tsx";

interface SectionProps {
  readonly settings: Settings;
  readonly change: (changes: Partial<Settings>) => void;
}

const orAny = <Value,>(options: readonly Option<Value>[]): Option<Value | undefined>[] => [
  [undefined, say("settings-any")],
  ...options,
];

const named = <Name extends string>(names: readonly Name[]): Option<Name>[] =>
  names.map((name) => [name, capitalised(name)]);

async function countWords(settings: Settings): Promise<number> {
  return (await wordsFor(ports, settings)).pool.length;
}

function WordSettings({ settings, change }: SectionProps): VNode {
  const { lang, list, category, level, shortest, longest } = settings;
  const lists = useLoaded(allLists).value ?? [];
  const inputs = [lang, list, category, level, shortest, longest];
  const categories = useLoaded(() => categoriesOnOffer(ports, settings), inputs).value ?? [];
  const levels = useLoaded(() => levelsOnOffer(ports, settings), inputs).value ?? [];
  const lengths = useLoaded(() => lengthsOnOffer(ports, settings), inputs).value ?? [];
  const count = useLoaded(() => countWords(settings), [settings]);
  const lengthOptions = orAny(numberOptions(lengths));
  const own = lists.map(
    ({ id, title }): Option<string> => [id, say("settings-own-list", { title })],
  );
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
        options={[...BANK_OPTIONS, ...own]}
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

function RuleSettings({ settings, change }: SectionProps): VNode {
  const { misses, clues, evil } = settings;
  const picture = pictureFor(settings.picture);
  return (
    <section class="card">
      <h2>{say("settings-rules")}</h2>
      <div class="pair">
        <Select<Settings["misses"]>
          label={say("settings-misses")}
          value={misses}
          options={[["auto", say("settings-misses-auto")], ...MISS_OPTIONS]}
          onChange={(misses) => change({ misses })}
        />
        <Select
          label={say("settings-picture")}
          value={picture}
          options={pictureOptions()}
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
        label={say("settings-clues")}
        checked={clues}
        onChange={(clues) => change({ clues })}
      />
      <Checkbox
        label={say("settings-evil")}
        hint={say("settings-evil-hint")}
        checked={evil}
        onChange={(evil) => change({ evil })}
      />
      <SpellingFields spelling={settings} onChange={change} />
    </section>
  );
}

function KeyboardSettings({ settings, change }: SectionProps): VNode {
  return (
    <section class="card">
      <h2>{say("settings-keyboard")}</h2>
      <Checkbox
        label={say("settings-capitals")}
        checked={settings.capitals === true}
        onChange={(capitals) => change({ capitals })}
      />
      <Checkbox
        label={say("settings-usual-keys")}
        hint={say("settings-usual-keys-hint")}
        checked={settings.usualKeyOrder === true}
        onChange={(usualKeyOrder) => change({ usualKeyOrder })}
      />
    </section>
  );
}

export function SettingsPage(): VNode {
  const [settings, setSettings] = useState(currentSettings);
  const change = (changes: Partial<Settings>): void => setSettings(changeSettings(changes));
  return (
    <Page title={say("page-settings")}>
      <LanguagePicker onChange={() => setSettings({ ...currentSettings() })} />
      <WordSettings settings={settings} change={change} />
      <RuleSettings settings={settings} change={change} />
      <KeyboardSettings settings={settings} change={change} />
      <Button look="primary" onClick={() => replace("round")}>
        {say("start-game")}
      </Button>
    </Page>
  );
}
