import { type Cell, characters, lowerCase } from "@hangman/engine";
import { type Placed, wordsOf } from "@hangman/session";
import type { VNode } from "preact";
import { spokenWord } from "./speech.ts";

// Past this, a word breaks across lines instead of shrinking further.
const MOST_CELLS_IN_A_LINE = 23;

/** How many cells a line should hold: the longest word, and enough to keep a phrase to few lines. */
function lineLength(words: readonly Placed[][], total: number): number {
  const longest = Math.max(...words.map((word) => word.length));
  return Math.max(Math.min(longest, MOST_CELLS_IN_A_LINE), Math.min(total, 2.4 * total ** 0.5));
}

interface WordProps {
  readonly cells: readonly Cell[];
  readonly lang: string;
  /** Once the round is over, the letters that were not found show faintly. */
  readonly answer?: string | null;
}

export function Word({ cells, lang, answer }: WordProps): VNode {
  const words = wordsOf(cells);
  const letters = characters(lowerCase(answer ?? "", lang));
  const cell = ({ text, isLetter, place }: Placed): VNode => (
    <span key={place} class={isLetter ? "cell" : "cell sign"} style={{ "--order": place }}>
      <span key={text} class={text === null ? "blank" : "shown"} data-answer={letters[place]}>
        {text ?? "_"}
      </span>
    </span>
  );
  return (
    <div
      class="word"
      role="img"
      aria-label={spokenWord(cells)}
      style={{ "--line": lineLength(words, cells.length) }}
    >
      {words.map((word, index) => [
        index > 0 && " ",
        <span key={word[0]?.place} lang={lang} translate={false}>
          {word.map(cell)}
        </span>,
      ])}
    </div>
  );
}
