import type { Choices, Doubt, Way } from "@hangman/lists/types";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import "./doubts.css";

interface DoubtsProps {
  readonly doubts: readonly Doubt[];
  readonly onAnswer: (choices: Choices) => void;
}

function WayCard({ way, onPick }: { readonly way: Way; readonly onPick: () => void }): VNode {
  return (
    <button type="button" class="way" onClick={onPick}>
      <strong>{say(way.name)}</strong>{" "}
      {way.entries.map(({ text, clue }) => (
        <span key={text}>
          {text} <small>{clue}</small>{" "}
        </span>
      ))}
      {way.count !== undefined && <em>{say("kept-list-size", { count: way.count })}</em>}
    </button>
  );
}

/** Asks one thing at a time, as its answer may settle the rest. */
export function Doubts({ doubts: [doubt], onAnswer }: DoubtsProps): VNode | null {
  if (!doubt) return null;
  return (
    <div class="doubt stack">
      <p role="status">{say(doubt)}</p>
      <div class="ways">
        {doubt.ways.map((way) => (
          <WayCard
            key={JSON.stringify(way.choices)}
            way={way}
            onPick={() => onAnswer(way.choices)}
          />
        ))}
      </div>
    </div>
  );
}
