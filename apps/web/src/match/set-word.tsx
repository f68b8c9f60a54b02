import { nameAt, positionText, ruleTexts, say, scoreText } from "@hangman/messages";
import type { VNode } from "preact";
import { Warnings } from "../game/notices.tsx";
import type { ViewProps } from "../game/view-props.ts";
import { MENU } from "../navigation.ts";
import { session } from "../platform/session.ts";
import { Page } from "../ui/page.tsx";
import { EndMatch } from "./end-match.tsx";
import { Named, withMarkedNames } from "./names.tsx";
import { SecretForm } from "./secret-form.tsx";

export function SetWord({ view }: ViewProps<"setting">): VNode {
  const { match } = view;
  const named = withMarkedNames(match);

  const [guesser, setter] = [nameAt(named, match.turn ?? 0), nameAt(named, match.setter ?? 0)];
  const position = positionText({ ...match, position: match.position + 1 });
  return (
    <Page title={`${position} · ${say("duel")}`} back={MENU}>
      <Warnings view={view} />
      <p class="scorecard">
        <Named>{scoreText(named)}</Named>
      </p>
      <SecretForm
        view={view}
        send={session.send}
        action={<Named>{say("set-word-pass", { name: guesser })}</Named>}
      >
        <h2>
          <Named>{say("set-word-heading", { name: setter })}</Named>
        </h2>
        <p>
          <Named>{say("set-word-look-away", { name: guesser })}</Named>
        </p>
      </SecretForm>
      <small>{ruleTexts(match).join(" ")}</small>
      <EndMatch />
    </Page>
  );
}
