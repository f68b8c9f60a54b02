import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { useFocus } from "./hooks.ts";
import "./copy.css";

interface CopyProps {
  /** The button's name. */
  readonly action: string;
  readonly text: string;
  /** What to say once it is copied. */
  readonly done?: string;
  /** Tries the share sheet before the clipboard. */
  readonly shares?: boolean;
}

/** A laptop may have one too, but there the clipboard is the shorter way to a chat. */
const hasShareSheet = (): boolean =>
  "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** Whether the sheet took over. It has if the player closes it, or if it is open already. */
function share(text: string): Promise<boolean> {
  return navigator.share({ text }).then(
    () => true,
    ({ name }: DOMException) => name === "AbortError" || name === "InvalidStateError",
  );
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
export function Copy({ action, text, shares, done = say("copy-done") }: CopyProps): VNode {
  const [attempt, setAttempt] = useState<{ text: string; wasCopied: boolean }>();
  async function copy(): Promise<void> {
    if (shares && hasShareSheet() && (await share(text))) return;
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

/** Stands beside a link's Copy button, on a device that has a share sheet. */
export function ShareLink({ link }: { readonly link: string }): VNode | null {
  return hasShareSheet() ? <Copy action={say("result-share")} text={link} shares /> : null;
}
