import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { useFocus } from "./hooks.ts";

interface CopyProps {
  /** The button's name. */
  readonly action: string;
  readonly text: string;
  /** What to say once it is copied. */
  readonly done?: string;
}

function CopyByHand({ text }: { readonly text: string }): VNode {
  const ref = useFocus<HTMLTextAreaElement>();
  return (
    <textarea
      ref={ref}
      aria-label={say("copy-field")}
      readOnly
      rows={4}
      value={text}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

/** Where the clipboard is missing or refused, it shows the text, selected. */
export function Copy({ action, text, done = say("copy-done") }: CopyProps): VNode {
  const [attempt, setAttempt] = useState<{ text: string; wasCopied: boolean }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, wasCopied: true });
    } catch {
      setAttempt({ text, wasCopied: false });
    }
  }
  const wasCopied = attempt?.text === text ? attempt.wasCopied : undefined;
  return (
    <div class="copy">
      <Button look="primary" onClick={copy}>
        {action}
      </Button>
      <small aria-live="polite">
        {wasCopied === true && done}
        {wasCopied === false && say("copy-by-hand")}
      </small>
      {wasCopied === false && <CopyByHand text={text} />}
    </div>
  );
}
