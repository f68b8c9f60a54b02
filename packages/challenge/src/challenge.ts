import {
  checkedEntry,
  checkedRules,
  cleanText,
  type Entry,
  excerpt,
  fingerprint,
  InputError,
  parseLanguage,
  pickRules,
  type Rules,
  rulesInForce,
} from "@hangman/engine";
import { handInAddress } from "./hand-in.ts";

export const MAX_CHALLENGE_ENTRIES = 200;

/** One word, or a list to play through, with the rules to play it by. */
export interface Challenge {
  readonly entries: readonly Entry[];
  readonly title: string | null;
  readonly isList: boolean;
  readonly lang: string;
  /** Without a picture, each player has their own. */
  readonly rules: Rules<"challenge">;
  /** The id of the homework that it is. Its results carry that back, whatever is mended meanwhile. */
  readonly assignment?: string;
  /** The box, form or mail address that its results go to. */
  readonly handIn?: string;
}

/** The challenge with its texts cleaned. Throws an InputError if it could not be played. */
export function checked(challenge: Challenge): Challenge {
  const { entries, title, isList, assignment, handIn } = challenge;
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
  const rules = checkedRules(pickRules(challenge.rules, "challenge"), "challenge");
  return {
    entries: entries.map(checkedEntry),
    title: cleanText(title ?? "") || null,
    isList,
    lang,
    rules: rulesInForce(rules, "challenge"),
    ...(assignment && { assignment: cleanText(assignment) }),
    ...(handIn !== undefined && { handIn: handInAddress(handIn) }),
  };
}

/**
 * What a match that was begun from a challenge is found by, whichever version of its code is
 * opened. Saved matches hold it, so the names and the order of what goes into it must not change.
 */
export function keyOf(challenge: Challenge, asked: Rules): string {
  const { entries, title, isList, lang, rules, assignment } = challenge;
  const { misses, picture, clues, noAdvice, seconds, strictAccents, givesArticles, ...rest } =
    rules;
  const content = {
    ...{ entries, title, isList, lang, maxMisses: misses ?? null, art: picture ?? null },
    ...{ clues, noAdvice, seconds, strictAccents, givesArticles },
    ...Object.fromEntries(Object.entries(rest).sort()),
    assignment,
  };
  return fingerprint(JSON.stringify([content, asked.rounds, asked.survival]));
}
