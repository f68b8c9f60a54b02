import {
  type Art,
  checkedEntry,
  cleanText,
  type Entry,
  excerpt,
  InputError,
  isMissLimit,
  MISS_LIMITS,
  parseLanguage,
} from "@hangman/engine";

export const MAX_CHALLENGE_ENTRIES = 200;

/** One word, or a list to deal from, with the rules to play it by. */
export interface Challenge {
  readonly entries: readonly Entry[];
  readonly title: string | null;
  readonly isList: boolean;
  readonly lang: string;
  /** Null for the default limit. */
  readonly maxMisses: number | null;
  /** Null for the player's own picture. */
  readonly art: Art | null;
}

/** The challenge with its texts cleaned. Throws an InputError if it could not be played. */
export function checked(challenge: Challenge): Challenge {
  const { entries, title, isList, maxMisses, art } = challenge;
  if (entries.length === 0) throw new InputError("A challenge needs a word.");
  if (entries.length > MAX_CHALLENGE_ENTRIES) {
    throw new InputError(
      `A challenge holds at most ${MAX_CHALLENGE_ENTRIES} entries, and this list has ${entries.length}.`,
    );
  }
  if (!isList && entries.length > 1) {
    throw new InputError("A challenge that is not a list holds one word.");
  }
  const lang = parseLanguage(challenge.lang);
  if (!lang) throw new InputError(`"${excerpt(challenge.lang)}" is not a language tag.`);
  const { min, max } = MISS_LIMITS;
  if (maxMisses !== null && !isMissLimit(maxMisses)) {
    throw new InputError(`The miss limit must be from ${min} to ${max}, not ${maxMisses}.`);
  }
  return {
    entries: entries.map(checkedEntry),
    title: cleanText(title ?? "") || null,
    isList,
    lang,
    maxMisses,
    art,
  };
}
