import { MATCH_LIMITS } from "@hangman/engine";
import { say } from "@hangman/messages";
import { BANK_MATCH_WORDS, type MatchOptions } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allLists } from "../platform/list-store.ts";
import { begin } from "../platform/session.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Form, NumberField, Select } from "../ui/fields.tsx";
import { useAttempt, useLoaded } from "../ui/hooks.ts";
import { ListInUse } from "../ui/list-in-use.tsx";
import { NameFields, namesIn, TimeLimit } from "../ui/match-fields.tsx";
import { numberOptions } from "../ui/options.ts";
import { Page, type PageProps, Problem } from "../ui/page.tsx";
import { wordSources } from "../ui/word-sources.ts";

const PLAYER_COUNTS = Array.from({ length: MATCH_LIMITS.players.max }, (_, seat) => seat + 1);

/** `#new-match=ID` has one of the player's lists chosen. No choice here changes the settings. */
export function NewMatchPage({ argument }: PageProps): VNode {
  const [settings, setSettings] = useState(currentSettings);
  const [list, setList] = useState(argument || undefined);
  const [count, setCount] = useState(1);
  const [options, setOptions] = useState<MatchOptions>({ clues: settings.clues });
  const { problem, attempt } = useAttempt();
  const lists = useLoaded(allLists).value ?? [];
  const change = (changes: MatchOptions): void => setOptions((old) => ({ ...old, ...changes }));

  const isWhole = (list ?? settings.list) !== undefined || options.survival;

  return (
    <Page title={say("page-new-match")}>
      <Form
        onSubmit={(text) =>
          attempt(() => begin({ type: "match", ...options, list, players: namesIn(text, count) }))
        }
      >
        <Select
          label={say("settings-words")}
          value={list}
          options={wordSources(settings, lists)}
          absentName={say("settings-missing-list")}
          onChange={setList}
        />
        {list === undefined && <ListInUse onLeave={() => setSettings(currentSettings())} />}
        <div class="pair">
          <NumberField
            label={say("setup-rounds")}
            limits={MATCH_LIMITS.words}
            placeholder={isWhole ? say("setup-all-words") : String(BANK_MATCH_WORDS)}
            onChange={(rounds) => change({ rounds })}
          />
          <TimeLimit onChange={(seconds) => change({ seconds })} />
        </div>
        <Select
          label={say("setup-players")}
          value={count}
          options={numberOptions(PLAYER_COUNTS)}
          onChange={setCount}
        />
        <NameFields count={count} />
        <Checkbox
          label={say("settings-clues")}
          checked={options.clues === true}
          onChange={(clues) => change({ clues })}
        />
        <Checkbox
          label={say("survival")}
          hint={say("rule-survival")}
          checked={options.survival === true}
          onChange={(survival) => change({ survival })}
        />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("setup-start")}</Button>
        <small>{say("rule-score")}</small>
      </Form>
    </Page>
  );
}
