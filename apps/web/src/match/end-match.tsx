import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { session } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

/** It asks first, because an ended match cannot go on. */
export function EndMatch(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button onClick={() => dialog.current?.showModal()}>{say("between-end")}</Button>
      <Dialog
        handle={dialog}
        title={say("between-end-question")}
        confirm={say("between-end-confirm")}
        look="danger"
        onConfirm={() => session.send({ type: "end" })}
      >
        <p>{say("between-end-warning")}</p>
      </Dialog>
    </>
  );
}
