import type { Entry, Rules } from "@hangman/engine";
import { cueText } from "@hangman/messages";
import type { VNode } from "preact";

interface CueNoteProps {
  readonly rules: Rules;
  /** The words, where they are known already. */
  readonly entries?: readonly Entry[];
  readonly isRoom?: boolean;
}

/** Tells a teacher beforehand what pupils get who cannot hear the words. */
export function CueNote({ rules, entries, isRoom }: CueNoteProps): VNode {
  const text = cueText(rules, entries, isRoom);
  return <div aria-live="polite">{text && <p class="note">{text}</p>}</div>;
}
