import {
  locate,
  type MatchSummary,
  readHistory,
  type Summary,
  survivalBests,
} from "@hangman/journal";
import {
  hostedTitle,
  matchTitle,
  positionText,
  say,
  scoreText,
  survivedText,
} from "@hangman/messages";
import { localDateTime } from "@hangman/session";
import type { ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import { savedAddress } from "../addresses.ts";
import { Named, withMarkedNames } from "../match/names.tsx";
import { recall, remember } from "../navigation.ts";
import { journal } from "../platform/journals.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Page, Pending } from "../ui/page.tsx";
import { RoundProblems } from "../ui/round-problems.tsx";
import { OutcomeMark } from "./outcome-mark.tsx";

const AT_A_TIME = { rounds: 50, matches: 5 };

function RoundRow(round: Summary): VNode {
  const { id, outcome, word, pattern, misses, maxMisses, helped, mode, group, lang } = round;
  const details = [
    say(helped ? "rounds-outcome-helped" : "rounds-outcome", { outcome }),
    say("rounds-misses", { misses, maxMisses }),
    mode !== "bank" && mode !== "list" && say("rounds-mode", { mode }),
    group,
  ];
  return (
    <li>
      <OutcomeMark outcome={outcome} />
      <div class="grow">
        <span class={word === null ? "pattern" : undefined} lang={lang} translate={false}>
          {word ?? pattern}
        </span>
        <small>{details.filter(Boolean).join(" · ")}</small>
        <small>{localDateTime(new Date(round.startedAt))}</small>
      </div>
      <Link
        to={word === null ? savedAddress(locate(id).logId) : `review=${id}`}
        class="button small"
        label={
          word === null
            ? say("rounds-resume-named", { pattern })
            : say("rounds-review-named", { word })
        }
      >
        {say(word === null ? "rounds-resume" : "rounds-review")}
      </Link>
    </li>
  );
}

function MatchRow(match: MatchSummary & { readonly isBest: boolean }): VNode {
  const { id, finished, startedAt, isBest } = match;
  const score = match.terms ? survivedText(match, isBest) : scoreText(withMarkedNames(match));
  const title = match.room ? hostedTitle(match) : matchTitle(match);
  return (
    <li>
      <div class="grow">
        {title}
        <small>
          {finished
            ? say("matches-finished")
            : positionText({ ...match, position: match.position || 1 })}{" "}
          ·{" "}
          {match.room ? (
            say("report-size", { players: match.players.length })
          ) : (
            <Named>{score}</Named>
          )}
        </small>
        <small>{localDateTime(new Date(startedAt))}</small>
      </div>
      <Link
        to={savedAddress(id)}
        class="button small"
        label={say(finished ? "matches-report-named" : "matches-resume-named", { title })}
      >
        {say(finished ? "matches-report" : "rounds-resume")}
      </Link>
    </li>
  );
}

interface RowsProps<Item> {
  readonly title: string;
  /** Names the button that shows more. */
  readonly older: string;
  readonly items: readonly Item[];
  readonly atATime: number;
  readonly Row: ComponentType<Item>;
}

function Rows<Item extends { readonly id: string }>(props: RowsProps<Item>): VNode | null {
  const { title, older, items, atATime, Row } = props;
  const [shown, setShown] = useState(recall(title) ?? atATime);
  function show(count: number): void {
    remember(title, count);
    setShown(count);
  }
  if (items.length === 0) return null;
  const hasMore = shown < items.length;
  return (
    <>
      <h2>{title}</h2>
      <ol class="card rows" aria-label={title}>
        {items.slice(0, shown).map((item) => (
          <Row key={item.id} {...item} />
        ))}
      </ol>
      {items.length > atATime && (
        <Button isIdle={!hasMore} onClick={() => show(shown + AT_A_TIME.rounds)}>
          {hasMore ? older : say("rounds-all-shown")}
        </Button>
      )}
    </>
  );
}

/** A challenge of one word is listed as the round that it looks like. */
const isListed = ({ challenge, total }: MatchSummary): boolean => challenge === null || total !== 1;

export function HistoryPage(): VNode {
  const { value: history, problem } = useLoaded(() => readHistory(journal));
  const bests = survivalBests(history?.matches ?? []);
  return (
    <Page title={say("page-history")}>
      {!currentSettings().saves && <small>{say("data-saving-off")}</small>}
      {history ? (
        <>
          <RoundProblems problems={history.problems} />
          <Rows
            title={say("matches-list")}
            older={say("matches-older")}
            items={history.matches
              .filter(isListed)
              .map((it) => ({ ...it, isBest: bests.includes(it) }))}
            atATime={AT_A_TIME.matches}
            Row={MatchRow}
          />
          <Rows
            title={say("rounds-list")}
            older={say("rounds-older")}
            items={history.rounds}
            atATime={AT_A_TIME.rounds}
            Row={RoundRow}
          />
          {history.rounds.length + history.matches.length === 0 && (
            <p class="card centred">{say("no-rounds")}</p>
          )}
        </>
      ) : (
        <Pending problem={problem} />
      )}
    </Page>
  );
}
