import type { Week, Work } from "@hangman/classroom";
import { isMissed } from "@hangman/engine";
import { say } from "@hangman/messages";
import { pupilName, workNote, workScore } from "@hangman/messages/classroom";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import type { ClassProps } from "./class-props.ts";
import { pupilAddress } from "./labels.ts";
import { WeekLink } from "./week-link.tsx";

/** As many as fit across a sheet of paper. */
const WEEKS_ACROSS = 8;

/** The colour follows the first try, and says nothing that the text does not. */
function lookOf({ isDone, first }: Work): string {
  if (!isDone) return "part";
  const share = first.marks.filter((mark) => !isMissed(mark)).length / first.total;
  return share >= 0.8 ? "strong" : share < 0.5 ? "weak" : "fair";
}

function Cell({ week, work }: { readonly week: Week; readonly work?: Work }): VNode {
  if (!work) return <td class="missing">{say("class-missing")}</td>;
  const note = workNote(week, work);
  return (
    <td class={lookOf(work)}>
      {workScore(work)} {note && <small>{note}</small>}
    </td>
  );
}

function Table({ group: { id }, register, weeks }: ClassProps & { weeks: readonly Week[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="register" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{say("column-name")}</th>
            {weeks.map((week) => (
              <th key={week.id} scope="col">
                <WeekLink classId={id} week={week} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {register.pupils.map(({ key, name }) => (
            <tr key={key}>
              <th scope="row" translate={false}>
                <Link to={pupilAddress(id, key)}>{pupilName(name)}</Link>
              </th>
              {weeks.map((week) => (
                <Cell key={week.id} week={week} work={week.works.get(key)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Pupils against assignments, the newest first. */
export function Grid(props: ClassProps): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const weeks = props.register.weeks.toReversed();
  const tables = showsAll ? Math.ceil(weeks.length / WEEKS_ACROSS) : 1;
  const starts = Array.from({ length: tables }, (_, table) => table * WEEKS_ACROSS);
  const hasResults = weeks.some(({ works }) => works.size > 0);
  return (
    <section class="card">
      <h2>{say("class-grid")}</h2>
      <p>{say(hasResults ? "class-grid-about" : "class-empty")}</p>
      {weeks.length > 0 &&
        starts.map((start) => (
          <Table key={start} {...props} weeks={weeks.slice(start, start + WEEKS_ACROSS)} />
        ))}
      <div class="row">
        {weeks.length > WEEKS_ACROSS && !showsAll && (
          <Button onClick={() => setShowsAll(true)}>
            {say("class-show-all", { count: weeks.length })}
          </Button>
        )}
        <Link to="share-list" class="button">
          {say("homework-set")}
        </Link>
      </div>
    </section>
  );
}
