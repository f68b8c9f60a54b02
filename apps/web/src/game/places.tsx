import { alphabetFor, type Cell } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Placed, wordsOf } from "@hangman/session";
import type { VNode } from "preact";
import "./places.css";

interface PlacesProps {
  readonly cells: readonly Cell[];
  readonly lang: string;
  /** The letter asked about. Without one, nothing can be marked. */
  readonly letter?: string;
  /** Positions among the letters, from 1. */
  readonly marked: readonly number[];
  readonly onToggle: (position: number) => void;
}

/** The player's own word, as a button for each letter. */
export function Places({ cells, lang, letter, marked, onToggle }: PlacesProps): VNode {
  function box({ text, isLetter, place }: Placed): VNode {
    if (!isLetter) return <span key={place}>{text}</span>;
    const position = cells.slice(0, place + 1).filter((cell) => cell.isLetter).length;
    const isMarked = marked.includes(position);
    const isOpen = text === null && letter !== undefined;
    return (
      <button
        key={place}
        type="button"
        class={text ? "key hit" : "key"}
        aria-label={
          text
            ? say("guess-filled", { letter: text, position })
            : say("guess-position", { position })
        }
        aria-pressed={text ? undefined : isMarked}
        aria-disabled={!isOpen}
        data-text={isMarked ? letter : (text ?? "")}
        onClick={() => isOpen && onToggle(position)}
      />
    );
  }
  return (
    <fieldset class="places" dir="auto" aria-label={say("guess-your-word")}>
      {/* The boxes hold no text, so this is what tells the browser their direction. */}
      <i hidden translate={false}>
        {alphabetFor(lang).letters}
      </i>
      {wordsOf(cells).map((word) => (
        <span key={word[0]?.place}>{word.map(box)}</span>
      ))}
    </fieldset>
  );
}
