import { say } from "@hangman/messages";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./button.tsx";

interface DialogProps {
  /** Opened by its `showModal`. The browser then keeps the focus inside, and gives it back. */
  readonly handle: RefObject<HTMLDialogElement | null>;
  readonly title: string;
  readonly confirm: string;
  readonly look: "primary" | "danger";
  readonly onConfirm: (form: FormData) => unknown;
  readonly children?: ComponentChildren;
}

export function Dialog({ handle, title, confirm, look, onConfirm, children }: DialogProps): VNode {
  const id = useId();
  function submit(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const values = new FormData(form);
    form.reset();
    handle.current?.close();
    onConfirm(values);
  }
  return (
    <dialog ref={handle} aria-labelledby={id}>
      <form class="stack" onSubmit={submit}>
        <h2 id={id}>{title}</h2>
        {children}
        <div class="row">
          <Button onClick={() => handle.current?.close()}>{say("dialog-cancel")}</Button>
          <Button look={look}>{confirm}</Button>
        </div>
      </form>
    </dialog>
  );
}
