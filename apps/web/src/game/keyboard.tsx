import type { Key } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

interface KeyboardProps {
  readonly keys: readonly Key[];
  readonly lang: string;
  readonly onPress: (letter: string) => void;
}

/** A used key is never `disabled`, which would throw the focus away. */
function LetterKey({ letter, state, lang, onPress }: Key & Omit<KeyboardProps, "keys">): VNode {
  // A guess changes one key, and Preact passes over the others when it is given the same node.
  return useMemo(
    () => (
      <button
        type="button"
        class={`key ${state}`}
        aria-label={say("spoken-key", { letter, state })}
        aria-disabled={state !== "untried"}
        onClick={() => onPress(letter)}
      >
        <span lang={lang}>{letter}</span>
      </button>
    ),
    [letter, state, lang, onPress],
  );
}

export function Keyboard({ keys, lang, onPress }: KeyboardProps): VNode {
  return (
    <fieldset
      class="keyboard"
      aria-label={say("spoken-keyboard")}
      translate={false}
      style={{ "--narrow": Math.ceil(keys.length / 4), "--wide": Math.ceil(keys.length / 3) }}
    >
      {keys.map(({ letter, state }) => (
        <LetterKey key={letter} letter={letter} state={state} lang={lang} onPress={onPress} />
      ))}
    </fieldset>
  );
}
