import type { MessageId } from "@hangman/engine";
import { say } from "@hangman/messages";
import { wrap } from "../text/layout.ts";
import { COMMANDS, type CommandName } from "./commands.ts";
import { DEALING_RULES, OPTIONS, type Option, type OptionName, READING } from "./options.ts";

const WIDTH = 79;
const INDENT = 24;

/** The commands by what people want to do. */
const GROUPS: readonly [heading: MessageId, names: CommandName[]][] = [
  ["help-playing", ["daily", "match", "duel", "guess", "resume", "web"]],
  ["help-teaching", ["words", "lists", "challenge", "pack", "report"]],
  ["help-rooms", ["serve", "host", "join"]],
  ["help-records", ["stats", "history", "review"]],
  ["help-other", ["solve", "export", "import", "erase", "completions"]],
];

/** What fewer people need. An option that is in none of these is a common one, and comes first. */
const OPTION_GROUPS: readonly [heading: MessageId, names: readonly string[]][] = [
  ["help-choosing", ["word", "clue", "code", "practice", "length", "seed"]],
  [
    "help-rules",
    [...DEALING_RULES, "advice", "no-advice"].filter(
      (name) => !["preset", "misses"].includes(name),
    ),
  ],
  ["help-reading", READING],
  [
    "help-other-options",
    ["style", "art", "json", "name", "site", "no-save", "ui", "help", "version"],
  ],
];

/** So few options need no headings. */
const SHORT_LIST = 12;

export function roundRows(): [string, string][] {
  return [
    [say("help-letter-term"), say("help-letter")],
    [say("help-answer-term"), say("help-answer")],
    ["?", say("help-hint")],
    ["!", say("help-give-up")],
  ];
}

export function commandUsage(name: CommandName): string {
  return ["hangman", name !== "play" && name, COMMANDS[name].operand].filter(Boolean).join(" ");
}

export function optionUsage(name: OptionName): string {
  const { value }: Option<unknown> = OPTIONS[name];
  return value ? `--${name} ${value}` : `--${name}`;
}

function section(title: string, rows: readonly (readonly [string, string])[]): string[] {
  const lines = rows.flatMap(([term, meaning]) => {
    const [first = "", ...rest] = wrap(meaning, WIDTH - INDENT);
    const indented = (line: string): string => " ".repeat(INDENT) + line;
    const fits = term.length + 4 <= INDENT;
    const head = fits ? [`  ${term}`.padEnd(INDENT) + first] : [`  ${term}`, indented(first)];
    return [...head, ...rest.map(indented)];
  });
  return ["", title, ...lines];
}

export function optionRows(names: readonly OptionName[]): [string, string][] {
  return names.map((name) => [optionUsage(name), say(OPTIONS[name].help)]);
}

function optionSections(names: readonly OptionName[]): string[] {
  if (names.length <= SHORT_LIST) return section(say("help-options"), optionRows(names));
  const headingOf = (name: OptionName): MessageId =>
    OPTION_GROUPS.find(([, group]) => group.includes(name))?.[0] ?? "help-common";
  return ["help-common" as const, ...OPTION_GROUPS.map(([heading]) => heading)].flatMap(
    (heading) => {
      const own = names.filter((name) => headingOf(name) === heading);
      return own.length > 0 ? section(say(heading), optionRows(own)) : [];
    },
  );
}

export function helpFor(name: CommandName): string {
  const { help, options } = COMMANDS[name];
  if (name !== "play") {
    const usage = say("help-command-usage", { command: commandUsage(name) });
    const sections = optionSections([...options, "ui", "help"]);
    return [usage, "", ...wrap(say(help), WIDTH), ...sections].join("\n");
  }
  const commandRow = (command: CommandName): [string, string] => [
    commandUsage(command).replace("hangman ", ""),
    say(COMMANDS[command].help),
  ];
  return [
    say("help-usage"),
    "",
    say("help-about"),
    say("help-more"),
    ...GROUPS.flatMap(([title, names]) => section(say(title), names.map(commandRow))),
    ...optionSections([...options, "ui", "help", "version"]),
    ...section(say("help-during-round"), roundRows()),
  ].join("\n");
}
