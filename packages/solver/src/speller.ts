import { lowerCase } from "@hangman/engine";
import { Completions } from "./completions.ts";
import { BOUNDARY, ContextTree } from "./context-tree.ts";
import type { Evidence } from "./evidence.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Lexicon } from "./lexicon.ts";
import { BLANK } from "./types.ts";

/** With little or nothing to learn from, vowels are still the better guess. */
const VOWELS = "aeiouаеиіоуαεηιο";
const VOWEL_WEIGHT = 3;
/** A word of a phrase is taken to be listed this often, and less on a shelf that is not large. */
const LISTED_CHANCE = 0.9;
const SMALL_SHELF = 100;
/** A long pattern gets a narrower beam, so that no move takes long. */
const MAX_BEAM = 1_000;
const MAX_BEAM_CELLS = 12_000;
/** As in the ligature ﬃ. */
const MOST_KEYS_IN_A_LETTER = 3;
/** A tree that has grown past this is started afresh, which changes no answer. */
const MAX_TREE_SIZE = 6_000_000;

/** Gives odds where no listed entry fits, from how the list's words are spelt. */
export class Speller {
  private readonly text: Uint16Array;
  private readonly prior: readonly number[];
  private readonly completions = new Completions();
  private tree: ContextTree;

  constructor(
    words: readonly string[],
    private readonly lexicon: Lexicon,
    private readonly keyboard: Keyboard,
  ) {
    const weights = [
      1,
      ...keyboard.letters.map((key) => (VOWELS.includes(key) ? VOWEL_WEIGHT : 1)),
    ];
    const total = weights.reduce((sum, weight) => sum + weight);
    this.prior = weights.map((weight) => weight / total);
    this.text = asSymbols(words, keyboard);
    this.tree = new ContextTree(this.text, this.prior);
  }

  /** For each key, the chance that it is in a hidden cell. At least one key must be untried. */
  hitChances(evidence: Evidence): number[] {
    if (this.tree.size > MAX_TREE_SIZE) this.tree = new ContextTree(this.text, this.prior);
    const beam = Math.min(MAX_BEAM, Math.ceil(MAX_BEAM_CELLS / evidence.cells.length));
    let misses = this.keyboard.letters.map(() => 1);
    for (const cells of this.unfinishedWords(evidence.cells)) {
      const hits = this.hitChancesIn(
        { ...evidence, cells, shape: BLANK.repeat(cells.length) },
        beam,
      );
      misses = misses.map((miss, key) => miss * (1 - (hits[key] ?? 0)));
    }
    return misses.map((miss) => 1 - miss);
  }

  private unfinishedWords(cells: readonly string[]): string[][] {
    const words: string[][] = [[]];
    for (const cell of cells) {
      if (cell === BLANK || this.keyboard.keysOf(cell)?.length) words.at(-1)?.push(cell);
      else words.push([]);
    }
    return words.filter((word) => word.includes(BLANK));
  }

  private hitChancesIn(word: Evidence, beam: number): number[] {
    const { keyboard } = this;
    const untried = [...keyboard.letters.keys()].filter((key) => !word.tried[key]).map(symbolOf);
    const options = word.cells.flatMap((cell) =>
      cell === BLANK ? [untried] : (keyboard.keysOf(cell) ?? []).map((key) => [symbolOf(key)]),
    );
    const spelt = this.completions.symbolChances(this.tree, options, beam).slice(symbolOf(0));

    const shelf = this.lexicon.shelf(word.shape);
    const listed = shelf?.fitting(word) ?? [];
    if (!shelf || listed.length === 0) return spelt;
    const trust = (LISTED_CHANCE * shelf.texts.length) / (shelf.texts.length + SMALL_SHELF);
    return shelf
      .countHidden(listed, word)
      .map((count, key) => (trust * count) / listed.length + (1 - trust) * (spelt[key] ?? 0));
  }
}

function symbolOf(key: number): number {
  return key + 1;
}

/** The words as one run of symbols. Spaces and signs part words, as the ends of an entry do. */
function asSymbols(words: readonly string[], keyboard: Keyboard): Uint16Array {
  const text = lowerCase(`${words.join(" ")} `, keyboard.alphabet.lang);
  // Looked up by code unit, which is several times quicker than splitting the text.
  const keysOfUnit: (readonly number[])[] = [];
  const symbols = new Uint16Array(1 + text.length * MOST_KEYS_IN_A_LETTER).fill(BOUNDARY);
  let length = 1;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    keysOfUnit[unit] ??= keyboard.keysOf(text.charAt(index)) ?? [];
    const keys = keysOfUnit[unit];
    for (let at = 0; at < keys.length; at++) symbols[length++] = symbolOf(keys[at] ?? 0);
    if (keys.length === 0 && symbols[length - 1] !== BOUNDARY) length++;
  }
  return symbols.subarray(0, length);
}
