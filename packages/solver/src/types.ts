/** How a pattern writes a hidden letter. */
export const BLANK = "_";

/** What a player sees. */
export interface Position {
  /** As the engine's `patternOf` writes it: `_a___a_`. */
  readonly pattern: string;
  readonly missed: string;
  /** The round is lost at this many more misses. */
  readonly chancesLeft: number;
  readonly wrongAnswers?: readonly string[];
  /** The pattern leaves accents out, so its e may stand for é. */
  readonly unaccented?: boolean;
}

export interface Odds {
  readonly letter: string;
  /** The chance that the letter is in the word, from 0 to 1. */
  readonly hit: number;
}

export interface Advice {
  /** The letter that wins most often, which is not always the likeliest. */
  readonly letter: string;
  /** How many listed words fit. */
  readonly candidates: number;
  /** Every untried letter, likeliest first. */
  readonly letters: readonly Odds[];
}

export interface Solver {
  /** Throws an InputError if every letter has been tried. */
  advise(position: Position): Advice;
  /** The misses made by following the advice, up to `maxMisses`, which means a loss. `given` keys are free. */
  missesOn(word: string, maxMisses: number, given?: readonly string[]): number;
  /** The listed words that fit, as they are written and in the list's order. */
  fitting(position: Position): string[];
  /** Whether any listed word fits. */
  knows(position: Position): boolean;
}
