import { type Key, upperCase } from "@hangman/engine";
import { say } from "@hangman/messages";
import { DEFAULT_SETTINGS } from "@hangman/session";
import type { VNode } from "preact";
import { currentSettings } from "../platform/settings.ts";
import { usualRows } from "./key-rows.ts";
import { memo } from "./memo.ts";

/** Past this, the keys are lower, so that Hindi's or kana's still fit a phone. */
const MOST_FULL_KEYS = 40;

interface KeyboardProps {
  readonly keys: readonly Key[];
  readonly lang: string;
  /** In lower case and in the alphabet's order, whatever the settings say. */
  readonly isPlain?: boolean;
  readonly onPress: (letter: string) => void;
}

interface LetterKeyProps extends Key, Omit<KeyboardProps, "keys"> {
  readonly isCapital: boolean | undefined;
}

/** A used key is never `disabled`, which would throw the focus away. */
const LetterKey = memo(({ letter, state, lang, isCapital, onPress }: LetterKeyProps) => (
  <button
    type="button"
    class={`key ${state}`}
    aria-label={say("spoken-key", { letter, state })}
    aria-disabled={state !== "untried"}
    onClick={() => onPress(letter)}
  >
    <span lang={lang}>{isCapital ? upperCase(letter, lang) : letter}</span>
  </button>
));

export function Keyboard({ keys, lang, isPlain, onPress }: KeyboardProps): VNode {
  const { usualKeyOrder, capitals } = isPlain ? DEFAULT_SETTINGS : currentSettings();
  const rows = usualKeyOrder ? usualRows(keys, lang) : null;
  const usual = rows?.[0] && Math.max(...rows.slice(0, 3).map((row) => row.length));
  return (
    <fieldset
      class={keys.length > MOST_FULL_KEYS ? "keyboard crowded" : "keyboard"}
      aria-label={say("spoken-keyboard")}
      translate={false}
      // An alphabet runs in its script's direction, but a keyboard's rows stand as they are.
      dir={rows ? "ltr" : "auto"}
      style={{
        "--narrow": Math.ceil(keys.length / 4),
        "--wide": Math.ceil(keys.length / 3),
        "--columns": usual,
      }}
    >
      {(rows ?? [keys]).map((row) => (
        <div key={row[0]?.letter}>
          {row.map(({ letter, state }) => (
            <LetterKey
              key={letter}
              letter={letter}
              state={state}
              lang={lang}
              isCapital={capitals}
              onPress={onPress}
            />
          ))}
        </div>
      ))}
    </fieldset>
  );
}
