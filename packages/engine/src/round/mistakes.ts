import type { RoundView } from "./view.ts";

/** What had been spelt, with the wrong letter: `fre` for friend. Or else a whole wrong answer. */
export interface Mistake {
  readonly text: string;
  readonly isWhole: boolean;
}

export interface CountedMistake extends Mistake {
  readonly count: number;
}

/** In the order made. A wrong guess at a word that is not being spelt is no mistake. */
export function mistakesIn({ spells, attempts }: RoundView): Mistake[] {
  return attempts
    .filter(({ hit }) => spells && !hit)
    .map(({ kind, text, after = "" }) => ({ text: after + text, isWhole: kind === "answer" }));
}

/** A word was lost, or misspelt on the way. */
export function isMissed(word: { won: boolean; mistakes?: readonly Mistake[] }): boolean {
  return !word.won || Boolean(word.mistakes?.length);
}

export function mistakeText({ text, isWhole }: Mistake): string {
  return isWhole ? text : `${text}…`;
}

/** The commonest first, and otherwise in the order made. */
export function countedMistakes(mistakes: readonly Mistake[]): CountedMistake[] {
  const counted = new Map<string, CountedMistake>();
  for (const mistake of mistakes) {
    const known = counted.get(mistake.text) ?? { ...mistake, count: 0 };
    counted.set(mistake.text, { ...known, count: known.count + 1 });
  }
  return [...counted.values()].sort((one, other) => other.count - one.count);
}
