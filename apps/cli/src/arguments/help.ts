import { wrap } from "../text/layout.ts";
import { COMMANDS, type CommandName } from "./commands.ts";
import { OPTIONS, type Option, type OptionName } from "./options.ts";

const WIDTH = 79;
const INDENT = 24;

const DURING_A_ROUND = [
  ["a letter", "Guess it."],
  ["=ANSWER", "Try the whole answer. A wrong one costs one miss."],
  ["?", "Show the clue, or else the solver's advice."],
  ["!", "Give up."],
] as const;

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
  return ["", `${title}:`, ...lines];
}

function optionRows(names: readonly OptionName[]): [string, string][] {
  return names.map((name) => [optionUsage(name), OPTIONS[name].help]);
}

export function helpFor(name: CommandName): string {
  const { help, options } = COMMANDS[name];
  if (name !== "play") {
    const usage = `Usage: ${commandUsage(name)} [options]`;
    const rows = optionRows([...options, "help"]);
    return [usage, "", ...wrap(help, WIDTH), ...section("Options", rows)].join("\n");
  }
  const commands = (Object.keys(COMMANDS) as CommandName[])
    .filter((other) => other !== "play")
    .map((other) => [commandUsage(other).replace("hangman ", ""), COMMANDS[other].help] as const);
  return [
    "Usage: hangman [command] [options]",
    "",
    "Guess the word, one letter at a time. Without a command, it opens the menu.",
    "hangman COMMAND --help shows a command's own options.",
    ...section("Commands", commands),
    ...section("Options", optionRows([...options, "help", "version"])),
    ...section("During a round", DURING_A_ROUND),
  ].join("\n");
}
