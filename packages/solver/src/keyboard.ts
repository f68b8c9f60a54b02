import { type Alphabet, isLetter, toKeys } from "@hangman/engine";

const MAX_REMEMBERED_CHARACTERS = 10_000;
const keyboards = new WeakMap<Alphabet, Keyboard>();

/** An alphabet whose keys are numbered from 0, so that they can index arrays. */
export class Keyboard {
  readonly letters: readonly string[];
  private readonly remembered = new Map<string, readonly number[] | null>();

  constructor(readonly alphabet: Alphabet) {
    this.letters = [...alphabet.letters];
  }

  /** The keys that reveal a lower-case character: none for a sign, null for a foreign letter. */
  keysOf(character: string): readonly number[] | null {
    let keys = this.remembered.get(character);
    if (keys === undefined) {
      keys = isLetter(character) ? this.lookUp(character) : [];
      if (this.remembered.size < MAX_REMEMBERED_CHARACTERS) this.remembered.set(character, keys);
    }
    return keys;
  }

  private lookUp(letter: string): number[] | null {
    const typed = this.alphabet.folds[letter] ?? toKeys(letter, this.alphabet);
    const keys = [...new Set(typed)].map((key) => this.letters.indexOf(key));
    return keys.includes(-1) ? null : keys;
  }
}

export function keyboardOf(alphabet: Alphabet): Keyboard {
  const keyboard = keyboards.get(alphabet) ?? new Keyboard(alphabet);
  keyboards.set(alphabet, keyboard);
  return keyboard;
}
