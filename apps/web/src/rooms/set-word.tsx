import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Refusal } from "../game/notices.tsx";
import { SecretField } from "../match/secret-field.tsx";
import { MENU } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { HostTools } from "./host-tools.tsx";
import { captionFor } from "./outcome.tsx";
import type { RoomProps } from "./room-props.ts";

export function SetWord(props: RoomProps): VNode {
  const { view, room, send } = props;
  function submit(text: (name: string) => string): void {
    if (view.waitingFor === null)
      send({ type: "set-word", word: text("secret"), clue: text("clue") });
  }
  return (
    <Page title={captionFor(room)} back={MENU}>
      <Form onSubmit={submit}>
        <h2>{say("room-set-word")}</h2>
        <SecretField name="secret" />
        <TextField label={say("send-clue")} name="clue" />
        <Refusal view={view} />
        <Button look="primary">{say("live-set-confirm")}</Button>
      </Form>
      {room.isHost && <HostTools {...props} />}
    </Page>
  );
}
