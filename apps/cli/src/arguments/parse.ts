import { parseArgs } from "node:util";
import { excerpt, InputError, notice } from "@hangman/engine";
import { COMMANDS, COMMON_OPTIONS, type CommandName } from "./commands.ts";
import {
  CONFLICTS,
  OPTIONS,
  type Option,
  type OptionName,
  type Options,
  presetOptions,
  READING,
} from "./options.ts";
import { withPatternAsOperand } from "./pattern.ts";

export interface Arguments {
  readonly name: CommandName;
  readonly operands: readonly string[];
  readonly options: Options;
}

interface Given {
  readonly name: string;
  readonly rawName: string;
  readonly value: string | undefined;
  readonly inlineValue: boolean | undefined;
}

function tokenize(args: readonly string[]): { given: Given[]; positionals: string[] } {
  const kinds = Object.entries<Option<unknown>>(OPTIONS).map(
    ([name, { value }]) => [name, { type: value ? "string" : "boolean" }] as const,
  );
  const options = {
    ...Object.fromEntries(kinds),
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" },
  } as const;
  // Strict mode's own messages run over several lines, so the checks are made below.
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options,
    strict: false,
    tokens: true,
  });
  return { given: tokens.filter((token) => token.kind === "option"), positionals };
}

function parseValue({ name, rawName, value, inlineValue }: Given, command: CommandName): unknown {
  if (!Object.hasOwn(OPTIONS, name)) {
    throw new InputError("unknown-option", { given: excerpt(rawName) });
  }
  if (![...COMMANDS[command].options, ...COMMON_OPTIONS].includes(name as OptionName)) {
    throw new InputError("misplaced-option", { name, command });
  }
  const option: Option<unknown> = OPTIONS[name as OptionName];
  if (!option.value && value !== undefined) throw new InputError("needless-value", { name });
  if (option.value && (value === undefined || (!inlineValue && value.startsWith("--")))) {
    throw new InputError("missing-value", { name, value: option.value });
  }
  const parsed = option.parse(value ?? "");
  if (parsed !== null) return parsed;
  const { code, values } = option.refusal ?? notice("wrong-option-value");
  throw new InputError(code, { ...values, name, given: excerpt(value ?? "") });
}

function checkConflicts(options: Options): void {
  for (const [name, others] of Object.entries(CONFLICTS)) {
    const other = name in options && others.find((candidate) => candidate in options);
    if (other) throw new InputError("conflicting-options", { name, other });
  }
  const preset = presetOptions(options);
  if (options.evil && CONFLICTS.evil?.some((name) => preset[name]))
    throw new InputError("conflicting-options", {
      name: "evil",
      other: `preset ${options.preset}`,
    });
}

export function parseArguments(args: readonly string[]): Arguments {
  // The usual start, which need not wait for Node to load its parser.
  if (args.length === 0) return { name: "play", operands: [], options: {} };
  const { given, positionals } = tokenize(
    withPatternAsOperand(args, (some) => tokenize(some).positionals),
  );
  const wantsHelp = positionals[0] === "help";
  const [first = "play", ...operands] = positionals.slice(wantsHelp ? 1 : 0);
  const name = Object.hasOwn(COMMANDS, first) ? (first as CommandName) : undefined;
  const options: Options = Object.fromEntries(
    given.map((option) => [option.name, parseValue(option, name ?? "play")]),
  );
  if (!name) throw new InputError("unknown-command", { given: excerpt(first) });
  if (wantsHelp || options.help) return { name, operands: [], options: { help: true } };

  const { operand } = COMMANDS[name];
  const extra = operand?.includes("...") ? undefined : operands[operand ? 1 : 0];
  if (extra !== undefined) {
    const code = operand ? "second-operand" : "needless-operand";
    throw new InputError(code, { given: excerpt(extra) });
  }
  if (operand && !operand.startsWith("[") && operands.length === 0 && !options.version) {
    throw new InputError("missing-operand", { command: name, operand: operand.replace("...", "") });
  }
  if (COMMANDS[name].needsSavedRounds && options["no-save"]) {
    throw new InputError("needs-saved-rounds", { command: name });
  }
  checkConflicts(options);
  const idle = READING.find((option) => option in options);
  const hasList = "words" in options || (name === "words" && operands.length > 0);
  if (idle && !hasList) throw new InputError("needs-list", { name: idle });
  return { name, operands, options: { ...presetOptions(options), ...options } };
}

/** Found ahead of the rest, so that a wrong option is explained in that language too. */
export function uiAskedFor(args: readonly string[]): string | null {
  if (!args.some((arg) => arg.startsWith("--ui"))) return null;
  return OPTIONS.ui.parse(tokenize(args).given.findLast(({ name }) => name === "ui")?.value ?? "");
}
