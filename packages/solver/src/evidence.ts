import { answerKey, characters } from "@hangman/engine";
import type { Keyboard } from "./keyboard.ts";
import { BLANK, type Position } from "./types.ts";

/** What a position proves about the word, in terms of numbered keys. */
export interface Evidence {
  /** The pattern's characters. */
  readonly cells: readonly string[];
  /** The pattern as it stood before the first guess. */
  readonly shape: string;
  /** 1 for each key that has surely been tried, and so is in no hidden cell. */
  readonly tried: Uint8Array;
  /** The keys of each shown ligature. An œ proves that o or e was tried, but not which. */
  readonly ligatures: readonly (readonly number[])[];
  /** As the engine's `answerKey` writes them. */
  readonly wrongAnswers: readonly string[];
  readonly unaccented: boolean;
}

export function evidenceOf(position: Position, keyboard: Keyboard): Evidence {
  const cells = characters(position.pattern);
  const tried = new Uint8Array(keyboard.letters.length);
  const ligatures: (readonly number[])[] = [];
  let shape = "";
  for (const cell of cells) {
    const keys = keyboard.keysOf(cell);
    shape += keys?.length === 0 ? cell : BLANK;
    if (keys?.length === 1) tried[keys[0] ?? 0] = 1;
    else if (keys && keys.length > 1) ligatures.push(keys);
  }
  for (const letter of position.missed) {
    for (const key of keyboard.keysOf(letter) ?? []) tried[key] = 1;
  }
  return {
    cells,
    shape,
    tried,
    ligatures,
    wrongAnswers: (position.wrongAnswers ?? []).map((text) => answerKey(text, keyboard.alphabet)),
    unaccented: position.unaccented === true,
  };
}

/** Whether a key may have been tried, for all that the position shows. */
export function mayBeTried({ tried, ligatures }: Evidence, key: number): boolean {
  return tried[key] === 1 || ligatures.some((keys) => keys.includes(key));
}
