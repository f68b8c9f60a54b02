import { MATCH_LIMITS, pickRules } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { MatchOptions } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { begin } from "../platform/session.ts";
import { currentSettings } from "../platform/settings.ts";
import { RuleFields } from "../settings/rule-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Form, Select } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { ListInUse } from "../ui/list-in-use.tsx";
import { numberOptions } from "../ui/options.ts";
import { Page, type PageProps, Problem } from "../ui/page.tsx";
import { NameFields, namesIn, numbersTo } from "./name-fields.tsx";
import { usualCount, WordSource } from "./word-source.tsx";

/** `#new-match=ID` has one of the player's lists chosen. No choice here changes the settings. */
export function NewMatchPage({ argument }: PageProps): VNode {
  const [settings, setSettings] = useState(currentSettings);
  const [list, setList] = useState(argument || undefined);
  const [count, setCount] = useState(1);
  const [options, setOptions] = useState<MatchOptions>(pickRules(settings, "match"));
  const { problem, attempt } = useAttempt();
  return (
    <Page title={say("page-new-match")}>
      <Form
        onSubmit={(text) =>
          attempt(() => begin({ type: "match", ...options, list, players: namesIn(text, count) }))
        }
      >
        <WordSource settings={settings} list={list} onChange={setList} />
        {list === undefined && <ListInUse onLeave={() => setSettings(currentSettings())} />}
        <Select
          label={say("setup-players")}
          value={count}
          options={numberOptions(numbersTo(MATCH_LIMITS.players.max))}
          onChange={setCount}
        />
        <NameFields count={count} />
        <RuleFields
          place="match"
          values={options}
          open={usualCount(list ?? settings.list, options)}
          onChange={(changes) => setOptions({ ...options, ...changes })}
        />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("setup-start")}</Button>
        <small>{say("rule-score")}</small>
      </Form>
    </Page>
  );
}
