import type { Key } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";

interface KeyboardProps {
  readonly keys: readonly Key[];
  readonly lang: string;
  readonly onPress: (letter: string) => void;
}

/** A used key is never `disabled`, which would throw the focus away. */
export function Keyboard({ keys, lang, onPress }: KeyboardProps): VNode {
  return (
    <fieldset
      class="keyboard"
      aria-label={say("spoken-keyboard")}
      translate={false}
      style={{ "--narrow": Math.ceil(keys.length / 4), "--wide": Math.ceil(keys.length / 3) }}
    >
      {keys.map(({ letter, state }) => (
        <button
          key={letter}
          type="button"
          class={`key ${state}`}
          aria-label={say("spoken-key", { letter, state })}
          aria-disabled={state !== "untried"}
          onClick={() => onPress(letter)}
        >
          <span lang={lang}>{letter}</span>
        </button>
      ))}
    </fieldset>
  );
}
