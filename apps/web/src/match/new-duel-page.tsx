import { pickRules } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { MatchOptions } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { begin } from "../platform/session.ts";
import { currentSettings } from "../platform/settings.ts";
import { RuleFields } from "../settings/rule-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";
import { NameFields, namesIn } from "./name-fields.tsx";

export function NewDuelPage(): VNode {
  const [options, setOptions] = useState<MatchOptions>(pickRules(currentSettings(), "duel"));
  const { problem, attempt } = useAttempt();
  return (
    <Page title={say("duel")}>
      <Form
        onSubmit={(text) =>
          attempt(() => begin({ type: "duel", ...options, players: namesIn(text, 2) }))
        }
      >
        <p>{say("setup-duel-about")}</p>
        <NameFields count={2} />
        <RuleFields
          place="duel"
          values={options}
          open={say("setup-until-ended")}
          onChange={(changes) => setOptions({ ...options, ...changes })}
        />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("setup-duel-start")}</Button>
        <small>{say("rule-duel-score")}</small>
      </Form>
    </Page>
  );
}
