import { say } from "@hangman/messages";
import type { VNode } from "preact";

const MOVES = [
  ["spoken-keyboard", "a–z", "howto-letter"],
  ["controls-answer", "=", "howto-key-answer"],
  ["controls-clue", "?", "howto-help"],
  ["controls-give-up", "!", "howto-give-up"],
] as const;

/** Each move by the name of its button, with what it costs. A touch screen leaves out the keys. */
export function Moves(): VNode {
  return (
    <dl class="moves">
      {MOVES.map(([button, key, effect]) => (
        <div key={key}>
          <dt>
            {say(button)} <kbd>{key}</kbd>
          </dt>
          <dd>{say(effect)}</dd>
        </div>
      ))}
    </dl>
  );
}
