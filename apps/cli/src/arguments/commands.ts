import type { MessageId } from "@hangman/engine";
import { DEALING_RULES, type OptionName, optionsAt, READING } from "./options.ts";

export interface Command {
  /** As in the help: in brackets if it may be left out, and with `...` if there may be several. */
  readonly operand?: string;
  readonly help: MessageId;
  readonly options: readonly OptionName[];
  /** It could only mislead under --no-save: an export would replace a backup with nothing. */
  readonly needsSavedRounds?: boolean;
}

const LOOK = ["plain", "style", "art", "json"] as const;
const CHOICE = ["lang", "category", "level", "length"] as const;
const LIST = ["words", ...READING] as const;
const DEAL = [...LIST, ...CHOICE, ...DEALING_RULES, "advice", "seed"] as const;
const HOMEWORK = [
  ...LIST,
  "lang",
  "category",
  "level",
  "preset",
  ...optionsAt("challenge"),
  "advice",
] as const;

const commands = {
  play: {
    help: "command-play",
    options: [...LOOK, "word", "clue", "code", "name", "site", "practice", ...DEAL, "no-save"],
  },
  match: {
    help: "command-match",
    options: [
      "players",
      ...optionsAt("match"),
      "retry",
      ...LOOK,
      "word",
      "clue",
      "code",
      "name",
      "site",
      "practice",
      ...DEAL,
      "no-save",
    ],
  },
  report: {
    operand: "[ID | CODE... | FILE...]",
    help: "command-report",
    options: ["json", "csv", "out", "yes", "roster", "site"],
  },
  resume: {
    operand: "[ID]",
    help: "command-resume",
    options: [...LOOK, "site", "word", ...DEAL, "no-save"],
  },
  daily: {
    help: "command-daily",
    options: ["date", "edition", ...LOOK, ...DEAL, "no-save"],
  },
  challenge: {
    operand: "[WORD]",
    help: "command-challenge",
    options: ["clue", "site", "hand-in", ...HOMEWORK],
  },
  pack: {
    operand: "FILE",
    help: "command-pack",
    options: ["code", "hand-in", ...HOMEWORK, "yes"],
  },
  duel: {
    help: "command-duel",
    options: [
      "players",
      ...optionsAt("duel"),
      ...LOOK,
      "lang",
      ...DEALING_RULES.filter((name) => name !== "evil"),
      "advice",
      "no-save",
    ],
  },
  guess: {
    help: "command-guess",
    options: [...LOOK, ...LIST, "lang", "misses"],
  },
  solve: {
    operand: "PATTERN",
    help: "command-solve",
    options: ["missed", "json", ...LIST, "lang", "accents", "misses"],
  },
  words: {
    operand: "[FILE]",
    help: "command-words",
    options: [
      "json",
      "csv",
      "out",
      "yes",
      "keep",
      ...LIST,
      ...CHOICE,
      "preset",
      ...optionsAt("list"),
      "advice",
    ],
  },
  lists: {
    help: "command-lists",
    options: ["json", "remove"],
    needsSavedRounds: true,
  },
  stats: {
    help: "command-stats",
    options: ["json"],
  },
  history: {
    help: "command-history",
    options: ["json"],
  },
  review: {
    operand: "[ID]",
    help: "command-review",
    options: LOOK,
  },
  export: {
    operand: "[FILE]",
    help: "command-export",
    options: ["yes"],
    needsSavedRounds: true,
  },
  import: {
    operand: "FILE",
    help: "command-import",
    options: [],
    needsSavedRounds: true,
  },
  erase: {
    help: "command-erase",
    options: ["yes"],
    needsSavedRounds: true,
  },
  web: {
    help: "command-web",
    options: ["port"],
  },
  serve: {
    help: "command-serve",
    options: ["host", "port", "redis"],
  },
  host: {
    help: "command-host",
    options: [
      "server",
      "mode",
      "name",
      ...optionsAt("room"),
      "no-advice",
      ...LOOK,
      "word",
      "clue",
      "code",
      ...DEAL,
    ],
  },
  join: {
    operand: "CODE...",
    help: "command-join",
    options: ["server", "name", ...LOOK],
  },
  completions: {
    operand: "bash|zsh|fish",
    help: "command-completions",
    options: [],
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;
/** A rule may be offered to a command on two counts, and is listed once. */
export const COMMANDS = Object.fromEntries(
  Object.entries<Command>(commands).map(([name, command]): [string, Command] => [
    name,
    { ...command, options: [...new Set(command.options)] },
  ]),
) as Readonly<Record<CommandName, Command>>;

/** Accepted by every command, so that an alias or a script can always pass them. */
export const COMMON_OPTIONS: readonly OptionName[] = ["plain", "ui", "no-save", "help", "version"];
