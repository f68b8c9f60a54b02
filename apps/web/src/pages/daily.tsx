import { dailyDateOf } from "@hangman/journal";
import { dailyDeal, dailyShareText } from "@hangman/session";
import type { VNode } from "preact";
import { Play } from "../game/play.tsx";
import type { Table } from "../game/use-round.ts";
import { currentSession } from "../platform/session.ts";
import type { PageProps } from "../routes.ts";
import { Copy } from "../ui/copy.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";

const TITLE = "Daily puzzle";

function DailyActions({ id, round }: Table): VNode {
  const { ports } = currentSession();
  const text = useLoaded(() => dailyShareText(ports, dailyDateOf(id) ?? "", round)).value;
  return (
    <>
      {text && <p class="scorecard">{text}</p>}
      {text && <Copy action="Share" text={text} />}
      <Link to="past-puzzles" class="button">
        Past puzzles
      </Link>
    </>
  );
}

/** `#daily` is today's puzzle, and `#daily=YYYY-MM-DD` is that date's. */
export function DailyPage({ argument }: PageProps): VNode {
  return (
    <Play
      title={TITLE}
      deal={({ ports }) => dailyDeal(ports, argument || undefined)}
      after={(table) => <DailyActions {...table} />}
    />
  );
}
