import {
  baseLanguage,
  type Infer,
  letterCount,
  MAX_WORD_LENGTH,
  parseLanguage,
  settingSchemas,
  shapeOf,
  wholeNumber,
} from "@hangman/engine";
import { autoMisses, BANK_LANGUAGES, type Choice, LEVELS } from "@hangman/words";
import * as v from "valibot";

/** A setting that makes no sense is left out, so that it cannot spoil the others. */
const unset = <Value>(
  schema: v.GenericSchema<Value>,
): v.OptionalSchema<v.GenericSchema<Value | undefined>, undefined> =>
  v.optional(v.fallback(v.optional(schema), undefined));

const Tag = v.pipe(v.string(), v.transform(parseLanguage), v.string());
const Letters = wholeNumber({ min: 1, max: MAX_WORD_LENGTH });

/** What the player has chosen, in either app. The web app stores it as it is. */
export type Settings = Infer<typeof Settings>;
export const Settings = v.object({
  /** Of the words, and of the screens. */
  lang: v.fallback(Tag, "en"),
  ui: v.optional(v.fallback(v.optional(Tag), undefined)),
  /** Names one of the player's own lists, which then takes the place of the bank. */
  list: unset(v.string()),
  category: unset(v.string()),
  level: unset(v.picklist(LEVELS)),
  shortest: unset(Letters),
  longest: unset(Letters),
  /** The player says how long each word is to be. */
  asksLength: unset(v.boolean()),
  ...settingSchemas(),
  /** The web app's keys are capitals, and stand as on the language's usual keyboard. */
  capitals: unset(v.boolean()),
  usualKeyOrder: unset(v.boolean()),
  saves: v.fallback(v.boolean(), true),
  /** Every round has this word, or else with `practice` a word that is due. */
  word: unset(v.string()),
  clue: unset(v.string()),
  practice: unset(v.boolean()),
  /** The same seed gives the same words in the same order, whatever the journal holds. */
  seed: unset(v.string()),
});

/** The settings that say which words are dealt. */
export type WordChoice = Infer<typeof WordChoice>;
export const WordChoice = v.pick(Settings, [
  "lang",
  "list",
  "category",
  "level",
  "shortest",
  "longest",
  "word",
  "clue",
  "practice",
]);

/** Has every key, so that it replaces another choice whole. */
export function wordChoiceIn(from: WordChoice): WordChoice {
  const { lang, list, category, level, shortest, longest, word, clue, practice } = from;
  return { lang, list, category, level, shortest, longest, word, clue, practice };
}

export const DEFAULT_SETTINGS: Settings = v.parse(Settings, {});

/** What narrows the words. It is cleared when other words are chosen, which it may not fit. */
export const NO_FILTERS = {
  category: undefined,
  level: undefined,
  shortest: undefined,
  longest: undefined,
} as const;

/** Keeps each setting that makes sense, and takes the default for the others. */
export function parseSettings(json: string): Settings {
  try {
    return v.parse(Settings, JSON.parse(json));
  } catch {
    return DEFAULT_SETTINGS;
  }
}

/** These belong to one run or one device. */
const UNSHARED = ["saves", "word", "clue", "practice", "seed", "asksLength"];

/** For an export: those that make sense, and differ from the defaults. */
export function changedSettings(settings: object): Partial<Settings> {
  // The words' language follows the device, so English is a choice like any other.
  const lang = "lang" in settings && settings.lang ? undefined : DEFAULT_SETTINGS.lang;
  const defaults: Readonly<Record<string, unknown>> = { ...DEFAULT_SETTINGS, lang };
  const changed = Object.entries(parseSettings(JSON.stringify(settings))).filter(
    ([name, value]) => value !== undefined && value !== defaults[name] && !UNSHARED.includes(name),
  );
  return Object.fromEntries(changed);
}

/** Another language's bank has other categories and lengths, but the same levels. */
export function inLanguage(lang: string, { level }: WordChoice): Partial<WordChoice> {
  return { ...NO_FILTERS, level, lang };
}

/** The daily puzzle that goes with the words' language. */
export function dailyEdition({ lang }: Settings): string {
  return Object.hasOwn(BANK_LANGUAGES, baseLanguage(lang)) ? baseLanguage(lang) : "en";
}

export function choiceOf(settings: Settings): Choice {
  const { lang, category, level, shortest, longest, pictureClues } = settings;
  const isBounded = shortest !== undefined || longest !== undefined;
  const length = isBounded ? { min: shortest ?? 1, max: longest ?? MAX_WORD_LENGTH } : undefined;
  return { lang, category, level, length, pictureClues };
}

/** For a word, or for a pattern such as `_a___a_`. */
export function missLimit(misses: Settings["misses"], word: string): number {
  return misses === "auto" ? autoMisses(letterCount(shapeOf(word).replaceAll("_", "a"))) : misses;
}
