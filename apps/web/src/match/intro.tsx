import { ruleTexts, say } from "@hangman/messages";
import type { VNode } from "preact";
import { LessonWarning } from "../activity/lesson-notes.tsx";
import { CommandButton } from "../game/command-button.tsx";
import { GoOn } from "../game/go-on.tsx";
import { Refusal, Warnings } from "../game/notices.tsx";
import type { ViewProps } from "../game/view-props.ts";
import { WhoPlays } from "../homework/who-plays.tsx";
import { KeepList } from "../lists/keep-list.tsx";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";
import { isActivity } from "../platform/build.ts";
import { Page } from "../ui/page.tsx";

export function Intro({ view }: ViewProps<"intro">): VNode {
  const { match } = view;
  return (
    <Page title={say(match.isOneWord ? "page-challenge" : "intro-title")}>
      <Warnings view={view} />
      {isActivity && <LessonWarning />}
      <Scene
        picture={pictureFor(match.art)}
        progress={{ misses: 0, maxMisses: 6, outcome: "won" }}
      />
      <section class="card">
        <div class="centred">
          {match.title && (
            <h2 class="verdict" translate={false}>
              {match.title}
            </h2>
          )}
          <p>{say("match-size", { count: match.total ?? 0 })}</p>
        </div>
        <ul class={match.noReading ? "unseen" : "rules"}>
          {ruleTexts(match).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        {!match.tries && <Refusal view={view} />}
        {!match.tries && (
          <CommandButton look="primary" command={{ type: "next" }}>
            <GoOn isSign={match.noReading}>{say("intro-start")}</GoOn>
          </CommandButton>
        )}
      </section>
      {match.tries && <WhoPlays view={view} />}
      {!match.isOneWord && <KeepList />}
    </Page>
  );
}
