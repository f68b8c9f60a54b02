import type { Key } from "@hangman/engine";
import type { VNode } from "preact";

const SPOKEN_STATES = { untried: "", hit: ", in the word", missed: ", not in the word" } as const;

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
      aria-label="Letters"
      translate={false}
      style={{ "--narrow": Math.ceil(keys.length / 4), "--wide": Math.ceil(keys.length / 3) }}
    >
      {keys.map(({ letter, state }) => (
        <button
          key={letter}
          type="button"
          class={`key ${state}`}
          aria-label={letter + SPOKEN_STATES[state]}
          aria-disabled={state !== "untried"}
          onClick={() => onPress(letter)}
        >
          <span lang={lang}>{letter}</span>
        </button>
      ))}
    </fieldset>
  );
}
