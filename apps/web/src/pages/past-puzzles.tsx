import { dailyRoundId, readHistory, type Summary, statisticsOf } from "@hangman/journal";
import { say } from "@hangman/messages";
import { localDate } from "@hangman/session";
import type { VNode } from "preact";
import { navigate } from "../navigation.ts";
import { ports } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { OUTCOME_MARKS } from "../ui/outcome.ts";
import { Page } from "../ui/page.tsx";

const DAYS_SHOWN = 28;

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
        label={say("past-day", { day: day.getTime(), outcome: outcome ?? "none" })}
      >
        <small data-text={say("past-month", { day: day.getTime() })} />
        {day.getDate()}
        <small data-text={outcome ? OUTCOME_MARKS[outcome] : "·"} />
      </Link>
    </li>
  );
}

export function PastPuzzlesPage(): VNode {
  const { journal, now } = ports;
  const today = now();
  const rounds = useLoaded(() => readHistory(journal)).value?.rounds ?? [];
  const outcomes = new Map(rounds.map(({ id, outcome }) => [id, outcome]));
  const { streak, bestStreak } = statisticsOf(rounds, localDate(today)).daily;
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const date = today.getDate() + index + 1 - DAYS_SHOWN;
    return new Date(today.getFullYear(), today.getMonth(), date, 12);
  });
  return (
    <Page title={say("page-past-puzzles")}>
      <section class="card">
        <h2>{say("past-heading")}</h2>
        <p>
          {say("past-streak", { count: streak })} {say("past-best-streak", { count: bestStreak })}
        </p>
        <ol class="calendar">
          {days.map((day) => (
            <Day
              key={localDate(day)}
              day={day}
              outcome={outcomes.get(dailyRoundId({ date: localDate(day), edition: "en" }))}
            />
          ))}
        </ol>
      </section>
      <Form onSubmit={(text) => navigate(`daily=${text("date")}`)}>
        <label class="field">
          {say("past-other-date")}
          <input type="date" name="date" max={localDate(today)} required />
        </label>
        <Button look="primary">{say("past-play")}</Button>
      </Form>
    </Page>
  );
}
