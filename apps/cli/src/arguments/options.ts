import {
  cleanText,
  InputError,
  type Limits,
  type MessageId,
  type NameAt,
  type Notice,
  notice,
  type Place,
  PRESET_NAMES,
  PRESETS,
  parseLanguage,
  ROOM_MODES,
  type RULES,
  type Rule,
  type RuleName,
  type Rules,
  type RuleValue,
  refusePlayers,
  rulesAt,
} from "@hangman/engine";
import { type Choices, MENDS, ROLES, type Role, SPLITS } from "@hangman/lists/types";
import { firstOffered, UI_LANGUAGES } from "@hangman/messages";
import { isDate, LEVELS, parseLength } from "@hangman/words";
import { STYLE_NAMES } from "../line/styles.ts";

export interface Option<Value> {
  /** How the value is written in the help. A flag has none. */
  readonly value?: string;
  readonly help: MessageId;
  /** What a wrong value is told. Its message also gets the option's `name` and the `given` text. */
  readonly refusal?: Notice;
  /** Null for a wrong value. */
  readonly parse: (text: string) => Value | null;
}

function flag(help: MessageId): Option<true> {
  return { help, parse: () => true };
}

function text(value: string, help: MessageId): Option<string> {
  return { value, help, parse: (given) => given };
}

function oneOf<Name extends string>(names: readonly Name[], help: MessageId): Option<Name> {
  const parse = (given: string): Name | null =>
    names.find((name) => name === given.toLowerCase()) ?? null;
  return { value: names.join("|"), refusal: notice("wrong-option-choice", { names }), help, parse };
}

function wholeNumber(given: string, { min, max }: Limits): number | null {
  return /^\d+$/.test(given) && Number(given) >= min && Number(given) <= max ? Number(given) : null;
}

function ruleOption({ choices, limits, onOff, help }: Rule): Option<RuleValue> {
  const names = onOff ?? choices?.filter((choice) => typeof choice === "string") ?? [];
  const named = oneOf(names, help);
  if (onOff) {
    return {
      ...named,
      parse: (given) => (named.parse(given) ? named.parse(given) === onOff[0] : null),
    };
  }
  if (!limits) return choices ? named : flag(help);
  return {
    value: ["N", ...names].join("|"),
    help,
    refusal: notice(choices ? "wrong-option-misses" : "wrong-option-number", { ...limits }),
    parse: (given) => named.parse(given) ?? wholeNumber(given, limits),
  };
}

type OptionFor<Name extends RuleName> = (typeof RULES)[Name]["option"];

const RULE_OPTIONS = Object.fromEntries(
  rulesAt().map(([, rule]) => [rule.option, ruleOption(rule)]),
) as { [Name in RuleName as OptionFor<Name>]: Option<NonNullable<Rules[Name]>> };

/** The options for the rules that are offered in some places. */
export function optionsAt<Where extends Place>(...places: Where[]): OptionFor<NameAt<Where>>[] {
  return rulesAt(...places).map(([, { option }]) => option as OptionFor<NameAt<Where>>);
}

function playerNames(
  value: string,
  help: MessageId,
  split: (given: string) => string[],
): Option<string[]> {
  function parse(given: string): string[] | null {
    const players = split(given).map(cleanText);
    const refusal = refusePlayers(players);
    if (refusal) throw new InputError(refusal);
    return players.includes("") ? null : players;
  }
  return { value, help, refusal: notice("wrong-option-names"), parse };
}

function lengthOrAsk(given: string): ReturnType<typeof parseLength> | "ask" | null {
  try {
    return given === "ask" ? given : parseLength(given);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function roles(given: string): Role[] | null {
  const names = given.toLowerCase().split(",");
  const known = names.flatMap((name) => ROLES.filter((role) => role === name.trim()));
  return known.length === names.length && known.includes("word") ? known : null;
}

/** The one table behind parsing, the help and the command reference. */
export const OPTIONS = {
  plain: flag("option-plain"),
  style: oneOf(STYLE_NAMES, "option-style"),
  word: text("TEXT", "option-word"),
  clue: text("TEXT", "option-clue"),
  words: text("FILE", "option-words"),
  columns: {
    value: "ROLE,…",
    help: "option-columns",
    refusal: notice("wrong-option-columns"),
    parse: roles,
  },
  header: oneOf(["yes", "no"], "option-header"),
  split: oneOf(SPLITS, "option-split"),
  sheet: text("NAME", "option-sheet"),
  encoding: text("NAME", "option-encoding"),
  odd: oneOf(MENDS, "option-odd"),
  keep: text("NAME", "option-keep"),
  remove: text("NAME", "option-remove"),
  code: text("CODE", "option-code"),
  lang: {
    value: "TAG",
    help: "option-lang",
    refusal: notice("wrong-option-language"),
    parse: parseLanguage,
  },
  ui: {
    value: "TAG",
    help: "option-ui",
    refusal: notice("wrong-option-choice", { names: Object.keys(UI_LANGUAGES) }),
    parse: (given: string): string | null =>
      firstOffered([parseLanguage(given) ?? ""], UI_LANGUAGES) ?? null,
  },
  category: text("NAME", "option-category"),
  level: oneOf(LEVELS, "option-level"),
  length: {
    value: "N|MIN-MAX|ask",
    help: "option-length",
    refusal: notice("wrong-option-length"),
    parse: lengthOrAsk,
  },
  preset: oneOf(PRESET_NAMES, "option-preset"),
  ...RULE_OPTIONS,
  advice: flag("option-advice"),
  practice: flag("option-practice"),
  seed: text("TEXT", "option-seed"),
  "no-save": flag("option-no-save"),
  players: playerNames("A,B,…", "option-players", (given) => given.split(",")),
  name: playerNames("NAME", "option-name", (given) => [given]),
  retry: flag("option-retry"),
  date: {
    value: "YYYY-MM-DD",
    help: "option-date",
    refusal: notice("wrong-option-date"),
    parse: (given: string): string | null => (isDate(given) ? given : null),
  },
  edition: {
    value: "TAG",
    help: "option-edition",
    refusal: notice("wrong-option-language"),
    parse: parseLanguage,
  },
  site: text("URL", "option-site"),
  "hand-in": text("URL", "option-hand-in"),
  missed: text("LETTERS", "option-missed"),
  json: flag("option-json"),
  csv: flag("option-csv"),
  out: text("FILE", "option-out"),
  roster: text("FILE", "option-roster"),
  port: {
    value: "N",
    help: "option-port",
    refusal: notice("wrong-option-port"),
    parse: (given: string): number | null => wholeNumber(given, { min: 0, max: 65_535 }),
  },
  host: text("ADDRESS", "option-host"),
  redis: text("URL", "option-redis"),
  server: text("URL", "option-server"),
  mode: oneOf(ROOM_MODES, "option-mode"),
  yes: flag("option-yes"),
  help: flag("option-help"),
  version: flag("option-version"),
} satisfies Record<string, Option<unknown>>;

export type OptionName = keyof typeof OPTIONS;

export type Options = {
  readonly [Name in OptionName]?: NonNullable<ReturnType<(typeof OPTIONS)[Name]["parse"]>>;
};

export const READING = ["columns", "header", "split", "sheet", "encoding", "odd"] as const;
const NARROWING = ["category", "level", "length"] as const;
/** The picture is left out: it also says how to draw words that were dealt earlier. */
export const DEALING_RULES = [
  "preset" as const,
  ...optionsAt("settings").filter((name) => name !== "art"),
];

/** Each of these fixes where the word comes from, so the options beside it could have no effect. */
export const CONFLICTS: Partial<Record<OptionName, readonly OptionName[]>> = {
  word: ["words", "code", "practice", "evil", ...NARROWING],
  code: ["words", "practice", "evil"],
  practice: ["words", "evil", ...NARROWING],
  retry: [
    ...(["word", "words", "code", "practice", "lang", "no-save", "players", "name"] as const),
    ...NARROWING,
    ...DEALING_RULES,
    ...optionsAt("match"),
  ],
  evil: ["spell", "say", "look"],
  advice: ["no-advice"],
  name: ["players"],
  json: ["csv"],
};

/** The options that `--preset` stands for. */
export function presetOptions({ preset }: Options): Options {
  const rules = preset ? PRESETS[preset] : {};
  const named = rulesAt().filter(([name]) => name in rules);
  return Object.fromEntries(named.map(([name, { option }]) => [option, rules[name]]));
}

/** The rules that a command line gives, of those that are offered in a place. */
export function rulesIn<Where extends Place>(options: Options, place: Where): Rules<Where> {
  const given = rulesAt(place).filter(([, { option }]) => option in options);
  return Object.fromEntries(
    given.map(([name, { option }]) => [name, options[option as OptionName]]),
  ) as Rules<Where>;
}

export function choicesOf(options: Options): Choices {
  const { lang, columns, header, split, sheet, encoding, odd } = options;
  return {
    lang,
    columns,
    header: header ? header === "yes" : undefined,
    split,
    sheet,
    encoding,
    odd,
  };
}
