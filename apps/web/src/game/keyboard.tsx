import type { Key } from "@hangman/engine";
import type { VNode } from "preact";

const SPOKEN_STATES = { untried: "", hit: ", in the word", missed: ", not in the word" } as const;
const MOST_COLUMNS = 10;

interface KeyboardProps {
  readonly keys: readonly Key[];
  readonly lang: string;
  readonly onPress: (letter: string) => void;
}

/** A used key is never `disabled`, which would throw the focus away. */
export function Keyboard({ keys, lang, onPress }: KeyboardProps): VNode {
  const columnsFor = (rows: number): number =>
    Math.min(MOST_COLUMNS, Math.ceil(keys.length / rows));
  return (
    <fieldset
      class="keyboard"
      aria-label="Letters"
      translate={false}
      style={{ "--narrow": columnsFor(4), "--wide": columnsFor(3) }}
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
