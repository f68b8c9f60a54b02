import {
  checkedEntry,
  type DuelRules,
  pickRules,
  type Rules,
  rulesInForce,
  type Setup,
} from "@hangman/engine";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { setupFor } from "./words.ts";

export function duelRules(settings: Settings, options: Rules): DuelRules {
  const chosen = { ...settings, ...pickRules(options) };
  return { ...rulesInForce(chosen), lang: chosen.lang, misses: chosen.misses };
}

/** A word that a player has typed for others. Throws an InputError if it cannot be played. */
export function duelSetup(duel: DuelRules, text: string, clue = ""): Setup {
  const entry = checkedEntry({ text, clue, category: null });
  const settings = { ...DEFAULT_SETTINGS, ...pickRules(duel) };
  return setupFor(entry, { mode: "duel", lang: duel.lang, pool: [entry] }, settings);
}
