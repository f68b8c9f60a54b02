import { answerKey, characters, lowerCase } from "@hangman/engine";
import type { Evidence } from "./evidence.ts";
import type { Keyboard } from "./keyboard.ts";
import { BLANK } from "./types.ts";

/** The listed words of one shape. A word is known by its index in `texts`. */
export class Shelf {
  readonly texts: string[] = [];
  /** The distinct characters in use. `glyphs` holds each word as a row of indexes into these. */
  readonly characters: string[] = [];
  /** The keys that reveal each of `characters`. */
  readonly keys: (readonly number[])[] = [];
  readonly glyphs: Int32Array;
  readonly width: number;
  /** For each key, how many cells of all the words it reveals. */
  readonly uses: Int32Array;
  /** The words that have a key in a cell, at `cell * number of keys + key`. */
  private readonly wordsByCellAndKey: number[][] = [];

  /** Leaves out repeats, and words that cannot be won on this keyboard. */
  constructor(
    shape: string,
    words: readonly string[],
    readonly keyboard: Keyboard,
  ) {
    this.width = characters(shape).length;
    this.glyphs = new Int32Array(words.length * this.width);
    this.uses = new Int32Array(keyboard.letters.length);
    const seen = new Set<string>();
    const glyphOf = new Map<string, number>();
    for (const text of words) {
      const lowered = lowerCase(text, keyboard.alphabet.lang);
      const cells = characters(lowered);
      if (seen.has(lowered) || !cells.every((cell) => keyboard.keysOf(cell))) continue;
      seen.add(lowered);
      this.add(text, cells, glyphOf);
    }
  }

  private add(text: string, cells: readonly string[], glyphOf: Map<string, number>): void {
    const word = this.texts.push(text) - 1;
    cells.forEach((character, cell) => {
      let glyph = glyphOf.get(character);
      if (glyph === undefined) {
        glyph = this.characters.push(character) - 1;
        this.keys.push(this.keyboard.keysOf(character) ?? []);
        glyphOf.set(character, glyph);
      }
      this.glyphs[word * this.width + cell] = glyph;
      const key = this.keys[glyph]?.[0];
      if (key === undefined) return;
      this.uses[key] = (this.uses[key] ?? 0) + 1;
      const slot = cell * this.keyboard.letters.length + key;
      this.wordsByCellAndKey[slot] ??= [];
      this.wordsByCellAndKey[slot].push(word);
    });
  }

  /** The words that agree with all that has been shown, in the list's order. */
  fitting(evidence: Evidence): number[] {
    const { glyphs, width } = this;
    const glyphCount = this.characters.length;
    const allowed = this.allowedGlyphs(evidence);
    const found: number[] = [];
    for (const word of this.shortlist(evidence)) {
      let cell = 0;
      while (cell < width && allowed[cell * glyphCount + (glyphs[word * width + cell] ?? 0)]) {
        cell++;
      }
      if (cell === width && this.fitsTheRest(word, evidence)) found.push(word);
    }
    return found;
  }

  /** For each key, how many of the words have it in a hidden cell. */
  countHidden(words: readonly number[], { cells }: Evidence): number[] {
    const counts = this.keyboard.letters.map(() => 0);
    const lastCounted = counts.map(() => -1);
    for (const word of words) {
      for (let cell = 0; cell < this.width; cell++) {
        if (cells[cell] !== BLANK) continue;
        for (const key of this.keys[this.glyphs[word * this.width + cell] ?? 0] ?? []) {
          if (lastCounted[key] !== word) counts[key] = (counts[key] ?? 0) + 1;
          lastCounted[key] = word;
        }
      }
    }
    return counts;
  }

  /** The words that share the rarest shown letter. */
  private shortlist({ cells }: Evidence): Iterable<number> {
    let shortest: readonly number[] | undefined;
    cells.forEach((character, cell) => {
      const key = this.keyboard.keysOf(character)?.[0];
      if (key === undefined) return;
      const words = this.wordsByCellAndKey[cell * this.keyboard.letters.length + key] ?? [];
      if (!shortest || words.length < shortest.length) shortest = words;
    });
    return shortest ?? this.texts.keys();
  }

  /** For each cell, a row with 1 for each glyph that it may hold. */
  private allowedGlyphs({ cells, tried, unaccented }: Evidence): Uint8Array {
    const glyphCount = this.characters.length;
    const allowed = new Uint8Array(cells.length * glyphCount);
    const canHide = this.keys.map((keys) => (keys.some((key) => tried[key]) ? 0 : 1));
    cells.forEach((character, cell) => {
      if (character === BLANK) {
        allowed.set(canHide, cell * glyphCount);
        return;
      }
      const exact = this.characters.indexOf(character);
      if (exact >= 0) allowed[cell * glyphCount + exact] = 1;
      if (!unaccented) return;
      const shown = this.keyboard.letters.indexOf(character);
      this.keys.forEach((keys, glyph) => {
        if (keys.includes(shown)) allowed[cell * glyphCount + glyph] = 1;
      });
    });
    return allowed;
  }

  private fitsTheRest(word: number, evidence: Evidence): boolean {
    const { ligatures, wrongAnswers } = evidence;
    if (ligatures.length > 0) {
      const hidden = this.countHidden([word], evidence);
      if (ligatures.some((keys) => keys.every((key) => hidden[key]))) return false;
    }
    if (wrongAnswers.length === 0) return true;
    return !wrongAnswers.includes(answerKey(this.texts[word] as string, this.keyboard.alphabet));
  }
}
