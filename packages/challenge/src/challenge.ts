import {
  type Art,
  checkedEntry,
  cleanText,
  type Entry,
  excerpt,
  InputError,
  MATCH_LIMITS,
  parseLanguage,
  refuseMissLimit,
} from "@hangman/engine";

export const MAX_CHALLENGE_ENTRIES = 200;

/** One word, or a list to play through, with the rules to play it by. */
export interface Challenge {
  readonly entries: readonly Entry[];
  readonly title: string | null;
  readonly isList: boolean;
  readonly lang: string;
  /** Null for the default limit. */
  readonly maxMisses: number | null;
  /** Null for the player's own picture. */
  readonly art: Art | null;
  /** Clues show from the start. */
  readonly clues?: boolean;
  readonly noAdvice?: boolean;
  /** A word that takes longer is lost. */
  readonly seconds?: number;
  readonly strictAccents?: boolean;
  readonly givesArticles?: boolean;
}

/** The challenge with its texts cleaned. Throws an InputError if it could not be played. */
export function checked(challenge: Challenge): Challenge {
  const { entries, title, isList, maxMisses, art, clues, noAdvice, seconds } = challenge;
  if (entries.length === 0) throw new InputError("challenge-empty");
  if (entries.length > MAX_CHALLENGE_ENTRIES) {
    throw new InputError("challenge-too-big", {
      max: MAX_CHALLENGE_ENTRIES,
      count: entries.length,
    });
  }
  if (!isList && entries.length > 1) throw new InputError("challenge-not-one-word");
  const lang = parseLanguage(challenge.lang);
  if (!lang) throw new InputError("challenge-bad-language", { tag: excerpt(challenge.lang) });
  const refusal = maxMisses === null ? null : refuseMissLimit(maxMisses);
  if (refusal) throw new InputError(refusal);
  const { min, max } = MATCH_LIMITS.seconds;
  if (seconds !== undefined && !(Number.isInteger(seconds) && seconds >= min && seconds <= max)) {
    throw new InputError("bad-seconds", { min, max, seconds });
  }
  return {
    entries: entries.map(checkedEntry),
    title: cleanText(title ?? "") || null,
    isList,
    lang,
    maxMisses,
    art,
    clues: clues || undefined,
    noAdvice: noAdvice || undefined,
    seconds,
    strictAccents: challenge.strictAccents || undefined,
    givesArticles: challenge.givesArticles || undefined,
  };
}
