import { readHistory, type Summary } from "@hangman/journal";
import { say } from "@hangman/messages";
import { localDateTime } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { resumeAddress } from "../game/address.ts";
import { currentSession } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { OUTCOME_MARKS } from "../ui/outcome.ts";
import { Page, Pending } from "../ui/page.tsx";
import { RoundProblems } from "../ui/round-problems.tsx";

const ROUNDS_AT_A_TIME = 50;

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
      <span class={`mark ${outcome}`} aria-hidden="true" data-text={OUTCOME_MARKS[outcome]} />
      <div class="grow">
        <span class={word === null ? "pattern" : undefined} lang={lang} translate={false}>
          {word ?? pattern}
        </span>
        <small>{details.filter(Boolean).join(" · ")}</small>
        <small>{localDateTime(new Date(round.startedAt))}</small>
      </div>
      <Link
        to={word === null ? resumeAddress(id) : `review=${id}`}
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

function Rounds({ rounds }: { readonly rounds: readonly Summary[] }): VNode {
  const [shown, setShown] = useState(ROUNDS_AT_A_TIME);
  if (rounds.length === 0) return <p class="card centred">{say("no-rounds")}</p>;
  const hasMore = shown < rounds.length;
  return (
    <>
      <ol class="card rows" aria-label={say("rounds-list")}>
        {rounds.slice(0, shown).map((round) => (
          <RoundRow key={round.id} {...round} />
        ))}
      </ol>
      {rounds.length > ROUNDS_AT_A_TIME && (
        <Button isIdle={!hasMore} onClick={() => setShown(shown + ROUNDS_AT_A_TIME)}>
          {hasMore ? say("rounds-older") : say("rounds-all-shown")}
        </Button>
      )}
    </>
  );
}

export function HistoryPage(): VNode {
  const { value: history, problem } = useLoaded(() => readHistory(currentSession().ports.journal));
  return (
    <Page title={say("page-history")}>
      {history ? (
        <>
          <RoundProblems problems={history.problems} />
          <Rounds rounds={history.rounds} />
        </>
      ) : (
        <Pending problem={problem} />
      )}
    </Page>
  );
}
