import type { Challenge } from "@hangman/challenge";
import { DEFAULT_MISSES, type DealOptions } from "./dealer.ts";

/** A challenge brings its own rules, so that it plays the same for everyone in both apps. */
export function challengeOptions(challenge: Challenge): DealOptions {
  const { entries, title, isList, lang, maxMisses, art } = challenge;
  const [entry] = entries;
  return {
    source:
      entry && !isList ? { mode: "challenge", entry } : { mode: "list", list: { title, entries } },
    lang,
    misses: maxMisses ?? DEFAULT_MISSES,
    art: art ?? undefined,
  };
}
