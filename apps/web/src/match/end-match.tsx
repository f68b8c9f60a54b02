import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { session } from "../platform/session.ts";
import { Confirm } from "../ui/confirm.tsx";

/** It asks first, because an ended match cannot go on. */
export function EndMatch(): VNode {
  return (
    <Confirm
      action={say("between-end")}
      question={say("between-end-question")}
      confirm={say("between-end-confirm")}
      onConfirm={() => session.send({ type: "end" })}
    >
      <p>{say("between-end-warning")}</p>
    </Confirm>
  );
}
