import type { Art, Rules } from "@hangman/engine";
import { useDraft } from "../platform/drafts.ts";

/** A draft of version 1 has other names for two rules. */
type Draft = Rules & { readonly maxMisses?: number | null; readonly art?: Art | null };

/** The rules of a challenge or a homework that is being made, and a way to change some. */
export function useDraftedRules(key: string): [Rules, (changes: Rules) => void] {
  const [{ maxMisses, art, ...drafted }, setDraft] = useDraft<Draft>(key, {});
  const rules = { misses: maxMisses ?? undefined, picture: art ?? undefined, ...drafted };
  return [rules, (changes) => setDraft({ ...rules, ...changes })];
}
