import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ConfirmProps {
  /** The button's name. */
  readonly action: string;
  /** What a screen reader calls the button, where several have one name. */
  readonly label?: string;
  readonly look?: "quiet" | "danger";
  readonly question: string;
  readonly confirm: string;
  readonly onConfirm: (form: FormData) => void;
  readonly children?: ComponentChildren;
}

/** A button for what cannot be undone, so it asks first. */
export function Confirm({ action, label, look, question, ...dialog }: ConfirmProps): VNode {
  const handle = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button look={look} label={label} onClick={() => handle.current?.showModal()}>
        {action}
      </Button>
      <Dialog handle={handle} title={question} look="danger" {...dialog} />
    </>
  );
}
