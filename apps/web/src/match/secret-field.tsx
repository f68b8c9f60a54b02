import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, TextField } from "../ui/fields.tsx";

/**
 * Only a password field keeps a word out of a keyboard's suggestions and a screen reader's echo.
 * Some systems allow only Latin keyboards in one, so it can be turned into a plain field.
 */
export function SecretField({ name }: { readonly name: string }): VNode {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <TextField
        label={say("set-word-secret")}
        name={name}
        type={isShown ? "text" : "password"}
        // Browsers offer to save a password in spite of "off", but not one that is used once.
        autocomplete={isShown ? "off" : "one-time-code"}
      />
      <Checkbox label={say("set-word-show")} checked={isShown} onChange={setShown} />
    </>
  );
}
