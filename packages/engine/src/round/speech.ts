import { clueParts } from "../clue.ts";
import { wholeText } from "../letters/articles.ts";
import type { Game } from "./replay.ts";

/** What a voice is to say. It holds the secret, so it is no part of a view. */
export interface Speech {
  readonly lang: string;
  /** As in a spelling test: the word, its sentence or clue, and the word again. */
  readonly parts: readonly string[];
}

/** Null unless a word that is spoken is in play. */
export function speechOf(game: Game): Speech | null {
  const setup = game.context.round?.setup;
  if (!setup?.rules.say || !game.hasTag("inPlay")) return null;
  const [word, clue] = [wholeText(setup), clueParts(setup.clue ?? "").text];
  return { lang: setup.rules.alphabet.lang, parts: clue ? [word, clue, word] : [word, word] };
}
