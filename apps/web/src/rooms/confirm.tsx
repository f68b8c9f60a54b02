import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

interface ConfirmProps {
  /** The button's name. */
  readonly action: string;
  readonly look?: "quiet";
  readonly question: string;
  readonly confirm: string;
  readonly onConfirm: (form: FormData) => void;
  readonly children?: ComponentChildren;
}

/** A button for what cannot be undone, so it asks first. */
export function Confirm({ action, look, question, ...dialog }: ConfirmProps): VNode {
  const handle = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button look={look} onClick={() => handle.current?.showModal()}>
        {action}
      </Button>
      <Dialog handle={handle} title={question} look="danger" {...dialog} />
    </>
  );
}
