import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { useKeys } from "./use-keys.ts";

interface GiveUpProps {
  readonly isDaily: boolean;
  readonly onConfirm: () => unknown;
}

/** It asks first, because a slip of the thumb would lose the round. In the daily puzzle so does `!`. */
export function GiveUp({ isDaily, onConfirm }: GiveUpProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useKeys((key) => {
    const asks = isDaily && key === "!";
    if (asks) dialog.current?.showModal();
    return asks;
  });
  return (
    <>
      <Button look="quiet" onClick={() => dialog.current?.showModal()}>
        <Icon name="flag" />
        {say("controls-give-up")}
      </Button>
      <Dialog
        handle={dialog}
        title={say("give-up-question")}
        confirm={say("give-up-confirm")}
        look="danger"
        onConfirm={onConfirm}
      >
        <p>{say(isDaily ? "give-up-warning-daily" : "give-up-warning")}</p>
      </Dialog>
    </>
  );
}
