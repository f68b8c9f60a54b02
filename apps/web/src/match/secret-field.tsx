import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, TextField } from "../ui/fields.tsx";

/** Some systems allow only Latin keyboards in a password field, so it can be made a plain one. */
export function SecretField({ name }: { readonly name: string }): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <TextField label={say("set-word-secret")} name={name} isSecret={!isShown} />
      <Checkbox label={say("set-word-show")} checked={isShown} onChange={setShown} />
    </>
  );
}
