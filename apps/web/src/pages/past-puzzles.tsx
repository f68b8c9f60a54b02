import { dailyDateOf, readHistory, type Summary, statisticsOf } from "@hangman/journal";
import { counted, localDate } from "@hangman/session";
import type { VNode } from "preact";
import { navigate } from "../navigation.ts";
import { currentSession } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { OUTCOME_MARKS } from "../ui/outcome.ts";
import { Page } from "../ui/page.tsx";

const DAYS_SHOWN = 28;
const longDate = new Intl.DateTimeFormat("en", { month: "long", day: "numeric" });
const shortMonth = new Intl.DateTimeFormat("en", { month: "short" });

interface DayProps {
  readonly day: Date;
  readonly outcome?: Summary["outcome"];
}

function Day({ day, outcome }: DayProps): VNode {
  return (
    <li>
      <Link
        to={`daily=${localDate(day)}`}
        class={`day ${outcome ?? ""}`}
        label={`${longDate.format(day)}, ${outcome ?? "not played"}`}
      >
        <small data-text={shortMonth.format(day)} />
        {day.getDate()}
        <small data-text={outcome ? OUTCOME_MARKS[outcome] : "·"} />
      </Link>
    </li>
  );
}

export function PastPuzzlesPage(): VNode {
  const { journal, now } = currentSession().ports;
  const today = now();
  const rounds = useLoaded(() => readHistory(journal)).value?.rounds ?? [];
  const outcomes = new Map(rounds.map(({ id, outcome }) => [dailyDateOf(id), outcome]));
  const { streak, bestStreak } = statisticsOf(rounds, localDate(today)).daily;
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const date = today.getDate() + index + 1 - DAYS_SHOWN;
    return new Date(today.getFullYear(), today.getMonth(), date, 12);
  });
  return (
    <Page title="Past puzzles">
      <section class="card">
        <h2>The last four weeks</h2>
        <p>
          Daily streak: {counted(streak, "day")}. Best: {counted(bestStreak, "day")}.
        </p>
        <ol class="calendar">
          {days.map((day) => (
            <Day key={localDate(day)} day={day} outcome={outcomes.get(localDate(day))} />
          ))}
        </ol>
      </section>
      <Form onSubmit={(text) => navigate(`daily=${text("date")}`)}>
        <label class="field">
          Any other date
          <input type="date" name="date" max={localDate(today)} required />
        </label>
        <Button look="primary">Play that day</Button>
      </Form>
    </Page>
  );
}
