import { characters, type RoundView } from "@hangman/engine";
import { type Placed, wordsOf, writtenCells } from "@hangman/session";
import type { VNode } from "preact";
import { spokenWord } from "./speech.ts";

// Past this, a word breaks across lines instead of shrinking further.
const MOST_CELLS_IN_A_LINE = 23;

/** How many cells a line should hold: the longest word, and enough to keep a phrase to few lines. */
function lineLength(words: readonly Placed[][], total: number): number {
  const longest = Math.max(...words.map((word) => word.length));
  return Math.max(Math.min(longest, MOST_CELLS_IN_A_LINE), Math.min(total, 2.4 * total ** 0.5));
}

/** Digits run from left to right in every script. */
const isNumber = (word: readonly Placed[]): boolean =>
  word.every(({ text }) => /[\p{Nd}.,:]/u.test(text ?? ""));

export function Word({ round }: { readonly round: RoundView }): VNode {
  const cells = writtenCells(round);
  const words = wordsOf(cells);
  // Once the round is over, the letters that were not found show faintly.
  const letters = characters(round.word ?? "");
  const letterClass = (place: number): string => (place === round.nextBlank ? "cell next" : "cell");
  const cell = ({ text, isLetter, place }: Placed): VNode => (
    <span
      key={place}
      class={isLetter ? letterClass(place) : "cell sign"}
      style={{ "--order": place }}
    >
      <span key={text} class={text === null ? "blank" : "shown"} data-answer={letters[place]}>
        {text ?? "_"}
      </span>
    </span>
  );
  return (
    <div
      class="word"
      role="img"
      dir={round.isRightToLeft ? "rtl" : "ltr"}
      aria-label={spokenWord(cells)}
      style={{ "--line": lineLength(words, cells.length) }}
    >
      {words.map((word, index) => [
        index > 0 && " ",
        <span
          key={word[0]?.place}
          lang={round.lang}
          dir={isNumber(word) ? "ltr" : undefined}
          translate={false}
        >
          {word.map(cell)}
        </span>,
      ])}
    </div>
  );
}
