import { type Alphabet, InputError, spell } from "@hangman/engine";
import { evidenceOf } from "./evidence.ts";
import { keyboardOf } from "./keyboard.ts";
import { Lexicon } from "./lexicon.ts";
import { type Advice, BLANK, type Position, type Solver } from "./types.ts";

/** A solver that knows `words` and nothing else. */
export function createSolver(words: readonly string[], alphabet: Alphabet): Solver {
  const keyboard = keyboardOf(alphabet);
  const lexicon = new Lexicon(words, keyboard);

  function advise(position: Position): Advice {
    const evidence = evidenceOf(position, keyboard);
    const shelf = lexicon.shelf(evidence.shape);
    const hidden = shelf?.fitting(evidence).map((word) => shelf.hiddenKeys(word, evidence)) ?? [];
    const letters = keyboard.letters
      .map((letter, key) => ({
        letter,
        hit: hidden.filter((keys) => keys.includes(key)).length / (hidden.length || 1),
      }))
      .filter((_, key) => !evidence.tried[key])
      .sort((one, other) => other.hit - one.hit);
    if (!letters[0]) throw new InputError("Every letter has been tried.");
    return { letter: letters[0].letter, candidates: hidden.length, letters };
  }

  function knows(position: Position): boolean {
    const evidence = evidenceOf(position, keyboard);
    return (lexicon.shelf(evidence.shape)?.fitting(evidence).length ?? 0) > 0;
  }

  function missesOn(word: string, maxMisses: number): number {
    const glyphs = spell(word, alphabet);
    const tried: string[] = [];
    const missed: string[] = [];
    const isShown = (keys: string): boolean => !keys || tried.some((key) => keys.includes(key));
    while (missed.length < maxMisses && !glyphs.every(({ keys }) => isShown(keys))) {
      if (tried.length === keyboard.letters.length) return maxMisses;
      const { letter, letters } = advise({
        pattern: glyphs.map(({ text, keys }) => (isShown(keys) ? text : BLANK)).join(""),
        missed: missed.join(""),
        chancesLeft: maxMisses - missed.length,
      });
      // A pattern does not say which key revealed a ligature, so the advice may repeat that key.
      const ranked = [letter, ...letters.map((odds) => odds.letter), ...keyboard.letters];
      const guess = ranked.find((key) => !tried.includes(key)) as string;
      tried.push(guess);
      if (!glyphs.some(({ keys }) => keys.includes(guess))) missed.push(guess);
    }
    return missed.length;
  }

  return { advise, knows, missesOn };
}
