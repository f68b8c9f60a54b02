// These share no code with the solver, so that a fault in it cannot move its own yardstick.
import { afterGuess, type Board, type Host, type Player } from "./solver-games.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const CONTEXT = 4;
const BEAM = 100;

function untried({ pattern, missed }: Board): string[] {
  return LETTERS.filter((letter) => !pattern.includes(letter) && !missed.includes(letter));
}

/** Finds the words that fit a board, among those that share its length and first shown letter. */
function finder(words: readonly string[]): (board: Board) => string[] {
  const index = new Map<string, string[]>();
  for (const word of words) {
    for (const place of ["", ...[...word].map((letter, at) => letter + at)]) {
      const key = word.length + place;
      index.set(key, index.get(key) ?? []);
      index.get(key)?.push(word);
    }
  }
  return ({ pattern, missed }) => {
    const at = pattern.search(/[a-z]/);
    const tried = pattern.replaceAll("_", "") + missed;
    const fits = (word: string): boolean => {
      for (let cell = 0; cell < word.length; cell++) {
        const [shown, letter] = [pattern.charAt(cell), word.charAt(cell)];
        if (shown === "_" ? tried.includes(letter) : shown !== letter) return false;
      }
      return true;
    };
    return index.get(pattern.length + (at < 0 ? "" : pattern.charAt(at) + at))?.filter(fits) ?? [];
  };
}

/** The untried letter with the most weight of words behind it. A tie goes to the earlier letter. */
function heaviestLetter(board: Board, words: readonly { text: string; weight: number }[]): string {
  const totals = new Map<string, number>();
  for (const { text, weight } of words) {
    for (const letter of new Set(text)) totals.set(letter, (totals.get(letter) ?? 0) + weight);
  }
  const total = (letter: string): number => totals.get(letter) ?? 0;
  return untried(board).reduce((best, letter) => (total(letter) > total(best) ? letter : best));
}

export function commonestLetter(words: readonly string[]): Player {
  const fitting = finder(words);
  const weigh = (text: string): { text: string; weight: number } => ({ text, weight: 1 });
  return (board) => heaviestLetter(board, fitting(board).map(weigh));
}

/** Keeps the most words, and prefers a miss on a tie. */
export function largestFamily(words: readonly string[]): Host {
  const fitting = finder(words);
  return (board, letter) => {
    const families = new Map<string, string[]>([[board.pattern, []]]);
    for (const word of fitting(board)) {
      const { pattern } = afterGuess(board, letter, word);
      families.set(pattern, families.get(pattern) ?? []);
      families.get(pattern)?.push(word);
    }
    return [...families.values()].sort((one, other) => other.length - one.length)[0]?.[0] ?? "";
  };
}

/** Each symbol's chance after a context, with Witten-Bell interpolation. `$` ends a word. */
function fiveGramChances(words: readonly string[]): (context: string) => Record<string, number> {
  const counts = new Map<string, Map<string, number>>();
  for (const word of words) {
    const text = `${"^".repeat(CONTEXT)}${word}$`;
    for (let at = CONTEXT; at < text.length; at++) {
      for (let length = 0; length <= CONTEXT; length++) {
        const context = text.slice(at - length, at);
        const next = counts.get(context) ?? new Map<string, number>();
        counts.set(context, next.set(text.charAt(at), (next.get(text.charAt(at)) ?? 0) + 1));
      }
    }
  }
  const known = new Map<string, Record<string, number>>();
  return function chances(context): Record<string, number> {
    const next = counts.get(context);
    if (!next) return chances(context.slice(1));
    const remembered = known.get(context);
    if (remembered) return remembered;
    const shorter = context === "" ? {} : chances(context.slice(1));
    const total = [...next.values()].reduce((sum, count) => sum + count, next.size);
    const mixed: Record<string, number> = {};
    for (const symbol of [...LETTERS, "$"]) {
      mixed[symbol] = ((next.get(symbol) ?? 0) + next.size * (shorter[symbol] ?? 1 / 27)) / total;
    }
    known.set(context, mixed);
    return mixed;
  };
}

/** An interpolated letter 5-gram model, with a beam over the whole pattern. */
export function fiveGram(words: readonly string[]): Player {
  const chances = fiveGramChances(words);
  return (board) => {
    const open = untried(board);
    let beam = [{ text: "^".repeat(CONTEXT), weight: 1 }];
    for (const cell of `${board.pattern}$`) {
      const options = cell === "_" ? open : [cell];
      const weights = new Float64Array(beam.length * options.length);
      beam.forEach(({ text, weight }, way) => {
        const next = chances(text.slice(-CONTEXT));
        options.forEach((symbol, option) => {
          weights[way * options.length + option] = weight * (next[symbol] ?? 0);
        });
      });
      const least = weights.toSorted().at(-BEAM) ?? 0;
      const longer: typeof beam = [];
      weights.forEach((weight, at) => {
        if (weight < least) return;
        const start = beam[Math.floor(at / options.length)]?.text;
        longer.push({ text: `${start}${options[at % options.length]}`, weight });
      });
      beam = longer;
    }
    return heaviestLetter(board, beam);
  };
}
