import { type Alphabet, spell } from "@hangman/engine";
import { Adviser } from "./adviser.ts";
import { keyboardOf } from "./keyboard.ts";
import { type Advice, BLANK, type Position, type Solver } from "./types.ts";

/** Many games share their openings, which are slow to plan. */
const MAX_REMEMBERED = 30_000;

/** A solver that knows `words` and nothing else. */
export function createSolver(words: readonly string[], alphabet: Alphabet): Solver {
  const adviser = new Adviser(words, keyboardOf(alphabet));
  const remembered = new Map<string, Advice>();

  function advise(position: Position): Advice {
    const { pattern, missed, chancesLeft, wrongAnswers = [], unaccented } = position;
    const question = [pattern, missed, chancesLeft, unaccented, ...wrongAnswers].join("\n");
    const advice = remembered.get(question) ?? adviser.advise(position);
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    // With no more words than chances there is nothing to plan, so nothing is worth keeping.
    if (advice.candidates > chancesLeft) remembered.set(question, advice);
    return advice;
  }

  return {
    advise,
    fitting: (position) => adviser.fitting(position),
    knows: (position) => adviser.fitting(position).length > 0,
    missesOn: (word, maxMisses, given = []) => missesOn(word, maxMisses, given, alphabet, advise),
  };
}

function missesOn(
  word: string,
  maxMisses: number,
  given: readonly string[],
  alphabet: Alphabet,
  advise: Solver["advise"],
): number {
  const glyphs = spell(word, alphabet);
  const untried = new Set([...alphabet.letters].filter((key) => !given.includes(key)));
  const absent = given.filter((key) => !glyphs.some(({ keys }) => keys.includes(key)));
  const missed: string[] = [];
  let shown = glyphs.map(({ keys }) => keys === "" || given.some((key) => keys.includes(key)));
  while (missed.length < maxMisses && shown.includes(false)) {
    if (untried.size === 0) return maxMisses;
    const { letter, letters } = advise({
      pattern: glyphs.map(({ text }, cell) => (shown[cell] ? text : BLANK)).join(""),
      missed: [...absent, ...missed].join(""),
      chancesLeft: maxMisses - missed.length,
    });
    // A pattern does not say which key revealed a ligature, so the advice may repeat that key.
    const guess = untried.has(letter)
      ? letter
      : (letters.find((odds) => untried.has(odds.letter))?.letter ?? ([...untried][0] as string));
    untried.delete(guess);
    if (!glyphs.some(({ keys }) => keys.includes(guess))) missed.push(guess);
    shown = glyphs.map(({ keys }, cell) => shown[cell] || keys.includes(guess));
  }
  return missed.length;
}
