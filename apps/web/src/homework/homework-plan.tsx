import type { Homework } from "@hangman/classroom";
import { rulesInForce } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { Plan } from "@hangman/session";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { PlanFields } from "../plan/plan-fields.tsx";
import { Button } from "../ui/button.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import type { HomeworkProps } from "./homework-fields.tsx";
import { homeworkBy } from "./homework-words.ts";

const planOf = ({ lang, list, category, level, rules }: Homework): Plan => ({
  lang,
  list,
  category,
  level,
  ...rules,
});

/** Built-in words are drawn anew when pictures come or go. */
const sourceOf = ({ lang, list, category, level, pictureClues }: Plan): string =>
  JSON.stringify([list ?? [lang, pictureClues === true], category, level]);

interface HomeworkPlanProps extends HomeworkProps {
  readonly hasResults: boolean;
  /** Shown while its words are being fetched, or if there are none. */
  readonly wanted?: Plan;
  readonly setWanted: (plan?: Plan) => void;
}

/** Its words stay as they are once it has results. */
export function HomeworkPlan(props: HomeworkPlanProps): VNode {
  const { homework, onChange, hasResults, wanted, setWanted } = props;
  const { list, lang, entries } = homework;
  const latest = useRef<Plan>(undefined);
  const { problem, attempt } = useAttempt();
  const plan = wanted ?? planOf(homework);
  function change(next: Plan, draws: boolean): Promise<void> {
    latest.current = next;
    setWanted(next);
    return attempt(async () => {
      const changes = draws ? await homeworkBy(next) : { rules: rulesInForce(next, "challenge") };
      if (latest.current !== next) return;
      onChange(changes);
      setWanted(undefined);
    });
  }
  function onPlan(changes: Partial<Plan>): void {
    const next = { ...plan, ...changes };
    change(next, !hasResults && sourceOf(next) !== sourceOf(planOf(homework)));
  }
  return (
    <PlanFields
      place="challenge"
      plan={plan}
      onChange={onPlan}
      entries={entries}
      choosesWords={!hasResults}
    >
      <Problem>{problem}</Problem>
      {list === undefined && !problem && (
        <>
          <p lang={lang} translate={false}>
            {entries.map(({ text }) => text).join(", ")}
          </p>
          {!hasResults && (
            <Button onClick={() => change(plan, true)}>{say("homework-other-words")}</Button>
          )}
        </>
      )}
    </PlanFields>
  );
}
