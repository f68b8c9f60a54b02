import { alphabetFor, checkedEntry, type DuelRules, type Setup, secretOf } from "@hangman/engine";
import { missLimit } from "../settings.ts";

/** A word that a player has typed for others. Throws an InputError if it cannot be played. */
export function duelSetup(duel: DuelRules, text: string, typedClue = ""): Setup {
  const { text: whole, clue } = checkedEntry({ text, clue: typedClue, category: null });
  const { word, article } = secretOf(whole, duel.lang, duel.givesArticles);
  const rules = {
    maxMisses: missLimit(duel.misses, word),
    alphabet: alphabetFor(duel.lang, [word], duel.strictAccents),
    clueShown: duel.clues || undefined,
  };
  return { word, article, mode: "duel", clue: clue ?? undefined, rules };
}
