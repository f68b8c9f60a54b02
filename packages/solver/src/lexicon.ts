import { lowerCase, shapeOf } from "@hangman/engine";
import type { Keyboard } from "./keyboard.ts";
import { Shelf } from "./shelf.ts";

/** A word list sorted by shape. Each shelf is indexed when it is first asked for. */
export class Lexicon {
  private readonly wordsByShape = new Map<string, string[]>();
  private readonly shelves = new Map<string, Shelf>();

  constructor(
    words: readonly string[],
    private readonly keyboard: Keyboard,
  ) {
    for (const word of words) {
      const shape = shapeOf(lowerCase(word, keyboard.alphabet.lang));
      const alike = this.wordsByShape.get(shape);
      if (alike) alike.push(word);
      else this.wordsByShape.set(shape, [word]);
    }
  }

  shelf(shape: string): Shelf | undefined {
    const words = this.wordsByShape.get(shape);
    if (words && !this.shelves.has(shape)) {
      this.shelves.set(shape, new Shelf(shape, words, this.keyboard));
    }
    return this.shelves.get(shape);
  }
}
