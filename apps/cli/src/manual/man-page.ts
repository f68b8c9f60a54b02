import { say } from "@hangman/messages";
import { COMMANDS, COMMON_OPTIONS, type CommandName } from "../arguments/commands.ts";
import { commandUsage, optionRows, roundRows } from "../arguments/help.ts";
import { OPTIONS, type OptionName } from "../arguments/options.ts";

const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\e", "-": "\\-", "'": "\\(aq" };

/** One line of roff that is only text, and whose options can be copied and searched for. */
function text(plain: string): string {
  const code = (character: string): string =>
    `\\[u${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`;
  const line = plain.replaceAll("\n", " ");
  return `\\&${line.replace(/[\\'-]|[^ -~]/gu, (found) => ESCAPES[found] ?? code(found))}`;
}

function section(title: string, lines: readonly string[]): string[] {
  return [`.SH "${text(title.replace(/\s*:$/, "").toUpperCase())}"`, ...lines];
}

function entries(rows: readonly (readonly string[])[]): string[] {
  return rows.flatMap(([term = "", ...paragraphs]) => [
    ".TP",
    `\\fB${text(term)}\\fR`,
    paragraphs.map(text).join("\n.br\n"),
  ]);
}

const dashed = (names: readonly string[]): string[] => names.map((name) => `--${name}`);

function commandRow(name: CommandName): string[] {
  const { help, options } = COMMANDS[name];
  const own = options.length > 0 ? [say("man-takes", { options: dashed(options) })] : [];
  return [commandUsage(name), say(help), ...own];
}

export function manPage(version: string): string {
  const variables = [
    ["HANGMAN_HOME", say("man-home")],
    ["NO_COLOR", say("man-no-color")],
    ["LANGUAGE, LC_ALL, LC_MESSAGES, LANG", say("man-locale")],
    ["TERM", say("man-term")],
  ];
  const codes = [
    ["0", say("man-exit-done")],
    ["2", say("man-exit-refused")],
    ["130", say("man-exit-interrupted")],
  ];
  return [
    `.TH HANGMAN 1 "" "hangman ${version}"`,
    // An option that is split over two lines cannot be searched for.
    ".nh",
    ".ad l",
    // `apropos` reads these two lines, and wants them bare.
    ".SH NAME",
    `hangman \\- ${say("man-summary")}`,
    ...section(say("man-synopsis"), [text(say("man-usage"))]),
    ...section(say("man-description"), [text(say("help-about"))]),
    ...section(
      say("help-commands"),
      entries((Object.keys(COMMANDS) as CommandName[]).map(commandRow)),
    ),
    ...section(say("help-options"), [
      text(say("man-common", { options: dashed(COMMON_OPTIONS) })),
      ...entries(optionRows(Object.keys(OPTIONS) as OptionName[])),
    ]),
    ...section(say("help-during-round"), entries(roundRows())),
    ...section(say("man-environment"), entries(variables)),
    ...section(say("man-exit-status"), entries(codes)),
    "",
  ].join("\n");
}
