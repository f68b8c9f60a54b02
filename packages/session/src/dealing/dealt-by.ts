import { type MatchStarted, pickRules, type Rules, rulesInForce } from "@hangman/engine";
import { parseSettings, type Settings } from "../settings.ts";

type DealtBy = NonNullable<MatchStarted["dealtBy"]>;
type Match = Omit<MatchStarted, "type">;

/** What a match from a bank keeps of the settings and options that it was dealt by. */
export function dealtBy(settings: Settings, options: Rules): DealtBy {
  const { lang, category, level, shortest, longest } = settings;
  // A picture that only the settings chose is the player's, and not the match's.
  const rules = rulesInForce({ ...settings, picture: undefined, ...pickRules(options) });
  return { ...rules, lang, category, level, shortest, longest };
}

/** For a match that was stored without `dealtBy`. Its deck tells all but a level and a length. */
function shownBy({ deck, title, seconds, survival }: Match): DealtBy {
  const rules = deck[0]?.rules;
  const isOneLimit = deck.every((setup) => setup.rules.maxMisses === rules?.maxMisses);
  return {
    ...pickRules(rules ?? {}),
    lang: rules?.alphabet.lang ?? "en",
    category: title,
    misses: isOneLimit ? rules?.maxMisses : "auto",
    clues: rules?.clueShown,
    strictAccents: rules?.alphabet.strict,
    rounds: survival ? undefined : deck.length,
    seconds,
    survival,
  };
}

/** What deals another match of the same kind, whatever the player's settings are by now. */
export function likeMatch(match: Match): { settings: Settings; options: Rules } {
  const before = match.dealtBy ?? shownBy(match);
  return { settings: parseSettings(JSON.stringify(before)), options: pickRules(before) };
}
