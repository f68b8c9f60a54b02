import { say } from "@hangman/messages";
import type { Command, View } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../game/notices.tsx";
import { Button } from "../ui/button.tsx";
import { Checkbox } from "../ui/checkbox.tsx";
import { Form, TextField } from "../ui/fields.tsx";

interface SecretFormProps {
  readonly view: View;
  readonly send: (command: Command) => void;
  /** The name of its button. */
  readonly action: ComponentChildren;
  /** Stands above the fields. */
  readonly children: ComponentChildren;
}

/** Asks for a duel's word and clue, on one device or in a room. */
export function SecretForm({ view, send, action, children }: SecretFormProps): VNode {
  // Some systems allow only Latin keyboards in a password field, so it can be made a plain one.
  const [isShown, setShown] = useState(false);
  function submit(word: string, clue: string): void {
    if (view.waitingFor === null) send({ type: "set-word", word, clue });
  }
  return (
    <Form onSubmit={(text) => submit(text("secret"), text("clue"))}>
      {children}
      <TextField label={say("set-word-secret")} name="secret" isSecret={!isShown} />
      <Checkbox label={say("set-word-show")} checked={isShown} onChange={setShown} />
      <TextField label={say("send-clue")} name="clue" />
      <Refusal view={view} />
      <Button look="primary">{action}</Button>
    </Form>
  );
}
