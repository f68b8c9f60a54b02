import { dailyRoundId, readHistory, type Summary, statisticsOf } from "@hangman/journal";
import { firstOffered, say } from "@hangman/messages";
import { dailyEdition, localDate } from "@hangman/session";
import { BANK_LANGUAGES } from "@hangman/words";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dailyAddress } from "../addresses.ts";
import { navigate, writeAddress } from "../navigation.ts";
import { ports } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form, Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Page, type PageProps } from "../ui/page.tsx";
import { OUTCOME_MARKS } from "./outcome-mark.tsx";
import "./calendar.css";

const DAYS_SHOWN = 28;

interface DayProps {
  readonly day: Date;
  readonly edition: string;
  readonly outcome?: Summary["outcome"];
}

function Day({ day, edition, outcome }: DayProps): VNode {
  return (
    <li>
      <Link
        to={dailyAddress(edition, localDate(day))}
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

/** `#past-puzzles=de` shows that edition, and plain `#past-puzzles` that of the words' language. */
export function PastPuzzlesPage({ argument }: PageProps): VNode {
  const [edition, setEdition] = useState(
    () => firstOffered([argument], BANK_LANGUAGES) ?? dailyEdition(ports.settings()),
  );
  function choose(chosen: string): void {
    setEdition(chosen);
    writeAddress(`past-puzzles=${chosen}`, "in place");
  }
  const { journal, now } = ports;
  const today = now();
  const rounds = useLoaded(() => readHistory(journal)).value?.rounds ?? [];
  const outcomes = new Map(rounds.map(({ id, outcome }) => [id, outcome]));
  const { streak = 0, bestStreak = 0 } =
    statisticsOf(rounds, localDate(today)).editions[edition] ?? {};
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const date = today.getDate() + index + 1 - DAYS_SHOWN;
    return new Date(today.getFullYear(), today.getMonth(), date, 12);
  });
  return (
    <Page title={say("page-past-puzzles")}>
      <section class="card">
        <h2>{say("past-heading")}</h2>
        <Select
          label={say("language-of-words")}
          value={edition}
          options={Object.entries(BANK_LANGUAGES)}
          onChange={choose}
        />
        <p>
          {say("past-streak", { count: streak })} {say("past-best-streak", { count: bestStreak })}
        </p>
        <ol class="calendar">
          {days.map((day) => (
            <Day
              key={localDate(day)}
              day={day}
              edition={edition}
              outcome={outcomes.get(dailyRoundId({ date: localDate(day), edition }))}
            />
          ))}
        </ol>
      </section>
      <Form onSubmit={(text) => navigate(dailyAddress(edition, text("date")))}>
        <label class="field">
          {say("past-other-date")}
          <input type="date" name="date" max={localDate(today)} required />
        </label>
        <Button look="primary">{say("past-play")}</Button>
      </Form>
    </Page>
  );
}
