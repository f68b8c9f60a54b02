import { nameAt, positionText, ruleTexts, say, scoreText } from "@hangman/messages";
import type { VNode } from "preact";
import { Refusal, Warnings } from "../game/notices.tsx";
import type { PropsWith } from "../game/view-props.ts";
import { MENU } from "../navigation.ts";
import { session } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { EndMatch } from "./end-match.tsx";
import { SecretField } from "./secret-field.tsx";

export function SetWord({ view, match }: PropsWith<"match">): VNode {
  const seat = match.turn ?? 0;
  const [guesser, setter] = [nameAt(match, seat), nameAt(match, 1 - seat)];
  const position = positionText({ ...match, position: match.position + 1 });
  return (
    <Page title={`${position} · ${say("duel")}`} back={MENU}>
      <Warnings view={view} />
      <p class="scorecard">{scoreText(match)}</p>
      <Form
        onSubmit={(text) =>
          session.send({ type: "set-word", word: text("secret"), clue: text("clue") })
        }
      >
        <h2>{say("set-word-heading", { name: setter })}</h2>
        <p>{say("set-word-look-away", { name: guesser })}</p>
        <SecretField name="secret" />
        <TextField label={say("send-clue")} name="clue" />
        <Refusal view={view} />
        <Button look="primary">{say("set-word-pass", { name: guesser })}</Button>
        <small>{ruleTexts(match).join(" ")}</small>
      </Form>
      {match.position > 0 && <EndMatch />}
    </Page>
  );
}
