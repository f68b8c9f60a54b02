import { isMissed } from "@hangman/engine";
import { matchTitle, say, scoreText, verdictTexts } from "@hangman/messages";
import type { VNode } from "preact";
import { LessonEnd } from "../activity/lesson-notes.tsx";
import { CommandButton } from "../game/command-button.tsx";
import { Refusal, Warnings } from "../game/notices.tsx";
import type { ViewProps } from "../game/view-props.ts";
import { Named, withMarkedNames } from "../match/names.tsx";
import { MENU } from "../navigation.ts";
import { isActivity } from "../platform/build.ts";
import { Credits } from "../ui/credits.tsx";
import { Page } from "../ui/page.tsx";
import { HandIn } from "./hand-in.tsx";
import { earlierText, SomeoneElse } from "./who-plays.tsx";

function EarlierResult({ view: { match } }: ViewProps<"report">): VNode | null {
  const { follows: id, isChallenge } = match;
  if (id === undefined) return null;
  return (
    <CommandButton look={isChallenge ? undefined : "primary"} command={{ type: "resume", id }}>
      {earlierText(id)}
    </CommandButton>
  );
}

function MissedWords({ view: { match, offers } }: ViewProps<"report">): VNode | null {
  if (!offers.includes("retry")) return null;
  const missed = match.results.filter(isMissed).map(({ word }) => word);
  return (
    <section class="card">
      <h2>{say("end-missed")}</h2>
      <ul class="rules" translate={false}>
        {missed.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      <CommandButton command={{ type: "retry" }}>{say("play-missed")}</CommandButton>
    </section>
  );
}

/** The end of a challenge, and of the practice after it. */
export function HomeworkEnd({ view }: ViewProps<"report">): VNode {
  const { id, match } = view;
  const named = withMarkedNames(match);
  const [verdict = "", ...remarks] = verdictTexts(named);
  const handIn = (
    <>
      {match.isChallenge && <HandIn key={id} view={view} />}
      <EarlierResult view={view} />
    </>
  );
  return (
    <Page title={match.isOneWord ? say("page-challenge") : matchTitle(match)} back={MENU}>
      <Warnings view={view} />
      <section class="card centred finish">
        <h2 class="verdict">
          <Named>{verdict}</Named>
        </h2>
        {[...remarks, scoreText(named)].map((text) => (
          <p key={text}>
            <Named>{text}</Named>
          </p>
        ))}
      </section>
      {isActivity ? <LessonEnd view={view}>{handIn}</LessonEnd> : handIn}
      <MissedWords view={view} />
      {view.feedback?.kind === "failed" && <Refusal view={view} />}
      <div class="row">
        <CommandButton look="quiet" command={{ type: "again" }}>
          {say("result-again")}
        </CommandButton>
        {!match.isChallenge && <SomeoneElse view={view} match={match} />}
      </div>
      {isActivity && <Credits />}
    </Page>
  );
}
