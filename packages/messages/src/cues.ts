import type { Entry, MessageId, Rules } from "@hangman/engine";
import { say } from "./say.ts";

function cueInstead({ look }: Rules, entries?: readonly Entry[]): MessageId {
  if (look || entries?.every(({ clue }) => !clue)) return "cue-words-shown";
  return entries?.every(({ clue }) => clue) ? "cue-clues" : "cue-clues-or-words";
}

/** What pupils get who do not hear the words. Nothing where no word is spoken or spelt. */
export function cueSentences(
  rules: Rules,
  entries?: readonly Entry[],
  isRoom = false,
): MessageId[] {
  const unheard = isRoom ? "cue-host-speaks" : "cue-may-be-unheard";
  if (!rules.spell) return rules.say ? [unheard] : [];
  return [rules.say ? unheard : "cue-unspoken", cueInstead(rules, entries)];
}

export function cueText(rules: Rules, entries?: readonly Entry[], isRoom = false): string | null {
  return (
    cueSentences(rules, entries, isRoom)
      .map((id) => say(id))
      .join(" ") || null
  );
}
