import { MATCH_LIMITS } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { MatchOptions } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { begin } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Form, NumberField } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { NameFields, namesIn, TimeLimit } from "../ui/match-fields.tsx";
import { Page, Problem } from "../ui/page.tsx";

export function NewDuelPage(): VNode {
  const [options, setOptions] = useState<MatchOptions>({});
  const { problem, attempt } = useAttempt();
  const change = (changes: MatchOptions): void => setOptions((old) => ({ ...old, ...changes }));
  return (
    <Page title={say("duel")}>
      <Form
        onSubmit={(text) =>
          attempt(() => begin({ type: "duel", ...options, players: namesIn(text, 2) }))
        }
      >
        <p>{say("setup-duel-about")}</p>
        <NameFields count={2} />
        <div class="pair">
          <NumberField
            label={say("setup-rounds")}
            limits={MATCH_LIMITS.words}
            placeholder={say("setup-until-ended")}
            onChange={(rounds) => change({ rounds })}
          />
          <TimeLimit onChange={(seconds) => change({ seconds })} />
        </div>
        <Checkbox
          label={say("settings-clues")}
          checked={options.clues === true}
          onChange={(clues) => change({ clues })}
        />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("setup-duel-start")}</Button>
        <small>{say("rule-duel-score")}</small>
      </Form>
    </Page>
  );
}
