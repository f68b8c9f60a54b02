import { type Week, weekReport } from "@hangman/classroom";
import { say, wordTable } from "@hangman/messages";
import { pupilName, tryTable, weekTitle } from "@hangman/messages/classroom";
import type { VNode } from "preact";
import { ReportTable } from "../match/report-table.tsx";
import { navigate } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import type { ClassProps } from "./class-props.ts";
import { Downloads } from "./class-tools.tsx";
import { useCorrection } from "./corrections.tsx";
import { classAddress, className, dateOf, homeworkAddress, pupilAddress } from "./labels.ts";
import { Reteach } from "./reteach.tsx";
import { WorkRow } from "./work-row.tsx";

interface WeekProps {
  readonly week: Week;
}

/** Each try's figures, and the words from the hardest on. */
export function WeekTables({ week }: WeekProps): VNode | null {
  if (week.works.size === 0) return null;
  const report = weekReport(week);
  const title = `${weekTitle(week)} · ${say("report-size", { players: week.works.size })}`;
  return (
    <>
      <ReportTable title={title} rows={tryTable(report)} />
      <ReportTable title={say("class-words")} rows={wordTable(report)} />
    </>
  );
}

export function WeekDetails({ week, ...props }: ClassProps & WeekProps): VNode {
  const { group, register, change } = props;
  const [dialog, correct] = useCorrection(props);
  const { id, works, missing: names, homework } = week;
  async function remove(): Promise<void> {
    await change({ type: "assignment.removed", id });
    navigate(classAddress(group.id));
  }
  return (
    <>
      <section class="card">
        <h2 class="verdict" translate={false}>
          {weekTitle(week)}
        </h2>
        <small translate={false}>
          {className(group)} · {dateOf(week)}
        </small>
        {works.size === 0 && <p>{say("class-empty")}</p>}
        {names.length > 0 && <p translate={false}>{say("class-missing-names", { names })}</p>}
        {homework && (
          <Link to={homeworkAddress(group.id, id)} class="button primary">
            {say("class-open-homework")}
          </Link>
        )}
      </section>
      {works.size > 0 && (
        <ul class="card rows">
          {register.pupils
            .filter(({ key }) => works.has(key))
            .map(({ key, name }) => (
              <WorkRow key={key} week={week} work={works.get(key)} onCorrect={correct}>
                <Link to={pupilAddress(group.id, key)}>
                  <bdi translate={false}>{pupilName(name)}</bdi>
                </Link>
              </WorkRow>
            ))}
        </ul>
      )}
      <Reteach {...props} weeks={[week]} />
      <WeekTables week={week} />
      <div class="row">
        <Downloads name={weekTitle(week)} register={{ ...register, weeks: [week] }} />
        <Button look="danger" onClick={remove}>
          {say("class-remove-week")}
        </Button>
      </div>
      {dialog}
    </>
  );
}
