import { MATCH_LIMITS } from "@hangman/engine";
import { say } from "@hangman/messages";
import { rulesOfPlan, wordChoiceIn } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PlanFields } from "../plan/plan-fields.tsx";
import { usePlan } from "../plan/use-plan.ts";
import { begin } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form, Select } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { numberOptions } from "../ui/options.ts";
import { LoadingPage, Page, type PageProps, Problem } from "../ui/page.tsx";
import { NameFields, namesIn, numbersTo } from "./name-fields.tsx";

/** `#new-match=ID` has one of the player's lists chosen. No choice here changes the settings. */
export function NewMatchPage({ argument: list }: PageProps): VNode {
  const planning = usePlan("match", list);
  const { plan } = planning;
  const [count, setCount] = useState(1);
  const { problem, attempt } = useAttempt();
  const start = (players: string[]): Promise<void> =>
    begin({ type: "match", ...rulesOfPlan(plan, "match"), words: wordChoiceIn(plan), players });
  if (planning.isLoading) return <LoadingPage title={say("page-new-match")} />;
  return (
    <Page title={say("page-new-match")}>
      <Form onSubmit={(text) => attempt(() => start(namesIn(text, count)))}>
        <Select
          label={say("setup-players")}
          value={count}
          options={numberOptions(numbersTo(MATCH_LIMITS.players.max))}
          onChange={setCount}
        />
        <NameFields count={count} />
        <PlanFields place="match" {...planning} />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("setup-start")}</Button>
        <small>{say("rule-score")}</small>
      </Form>
    </Page>
  );
}
