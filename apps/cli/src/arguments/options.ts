import { ARTS, InputError, MISS_LIMITS, parseLanguage } from "@hangman/engine";
import { isDate, LEVELS, parseLength } from "@hangman/words";
import { STYLE_NAMES } from "../line/styles.ts";

export interface Option<Value> {
  /** How the value is written in the help. A flag has none. */
  readonly value?: string;
  readonly help: string;
  /** What a wrong value is told to be instead. */
  readonly expected?: string;
  /** Null for a wrong value. */
  readonly parse: (text: string) => Value | null;
}

function flag(help: string): Option<true> {
  return { help, parse: () => true };
}

function text(value: string, help: string): Option<string> {
  return { value, help, parse: (given) => given };
}

function oneOf<Name extends string>(names: readonly Name[], help: string): Option<Name> {
  const parse = (given: string): Name | null =>
    names.find((name) => name === given.toLowerCase()) ?? null;
  return { value: names.join("|"), expected: `one of ${names.join(", ")}`, help, parse };
}

function wholeNumber(given: string, { min, max }: { min: number; max: number }): number | null {
  return /^\d+$/.test(given) && Number(given) >= min && Number(given) <= max ? Number(given) : null;
}

function lengthOrAsk(given: string): ReturnType<typeof parseLength> | "ask" | null {
  try {
    return given === "ask" ? given : parseLength(given);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** The one table behind parsing, the help and the command reference. */
export const OPTIONS = {
  plain: flag("Play line by line, also in a terminal."),
  style: oneOf(
    STYLE_NAMES,
    "The wording of line mode, with its own default misses and picture. Implies --plain.",
  ),
  word: text("TEXT", "The secret word or phrase."),
  clue: text("TEXT", "A clue for the word that you set."),
  words: text("FILE", "Your own word list."),
  code: text("CODE", "Play a challenge, from its code or its whole link."),
  lang: {
    value: "TAG",
    help: "The bank, and the alphabet of any word or list. Default: en.",
    expected: "a language tag such as en, fr or pt-BR",
    parse: parseLanguage,
  },
  category: text("NAME", "Only words of this category."),
  level: oneOf(LEVELS, "Only words of this level."),
  length: {
    value: "N|MIN-MAX|ask",
    help: "Letters in the word. With ask, you choose before each round.",
    expected: "a number of letters such as 6, a range such as 4-8, or ask",
    parse: lengthOrAsk,
  },
  misses: {
    value: "N|auto",
    help: "The miss that loses the round, 1 to 26. With auto, harder lengths get more.",
    expected: `a number from ${MISS_LIMITS.min} to ${MISS_LIMITS.max}, or auto`,
    parse: (given: string): number | "auto" | null =>
      given === "auto" ? given : wholeNumber(given, MISS_LIMITS),
  },
  art: oneOf(ARTS, "The picture."),
  clues: flag("Show each word's clue from the start."),
  evil: flag("The host keeps changing its word, and never contradicts what it has shown."),
  practice: flag("Deal the words that you lost or needed help with."),
  seed: text("TEXT", "The same seed, list and options give the same words in the same order."),
  "no-save": flag("Read and write no saved rounds."),
  date: {
    value: "YYYY-MM-DD",
    help: "Another day's puzzle.",
    expected: "a real date, written as YYYY-MM-DD",
    parse: (given: string): string | null => (isDate(given) ? given : null),
  },
  site: text("URL", "Also print a link to the web app at this address."),
  missed: text("LETTERS", "The letters that were tried and are not in the word."),
  json: flag("Print JSON."),
  port: {
    value: "N",
    help: "The port to listen on. Default: 4264. With 0, any free one.",
    expected: "a number from 0 to 65535",
    parse: (given: string): number | null => wholeNumber(given, { min: 0, max: 65_535 }),
  },
  yes: flag("Do not ask first."),
  help: flag("Show the help."),
  version: flag("Show the version."),
} satisfies Record<string, Option<unknown>>;

export type OptionName = keyof typeof OPTIONS;

export type Options = {
  readonly [Name in OptionName]?: NonNullable<ReturnType<(typeof OPTIONS)[Name]["parse"]>>;
};

const NARROWING = ["category", "level", "length"] as const;

/** Each of these fixes where the word comes from, so the options beside it could have no effect. */
export const CONFLICTS: Partial<Record<OptionName, readonly OptionName[]>> = {
  word: ["words", "code", "practice", "evil", ...NARROWING],
  code: ["words", "practice", "evil"],
  practice: ["words", "evil", ...NARROWING],
};
