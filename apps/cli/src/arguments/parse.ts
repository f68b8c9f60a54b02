import { parseArgs } from "node:util";
import { excerpt, InputError } from "@hangman/engine";
import { COMMANDS, COMMON_OPTIONS, type CommandName } from "./commands.ts";
import { CONFLICTS, OPTIONS, type Option, type OptionName, type Options } from "./options.ts";

export interface Arguments {
  readonly name: CommandName;
  readonly operand: string | undefined;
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
    throw new InputError(`Unknown option "${excerpt(rawName)}". See hangman --help.`);
  }
  if (![...COMMANDS[command].options, ...COMMON_OPTIONS].includes(name as OptionName)) {
    throw new InputError(
      `--${name} is not an option of ${command}. See hangman ${command} --help.`,
    );
  }
  const option: Option<unknown> = OPTIONS[name as OptionName];
  if (!option.value && value !== undefined) throw new InputError(`--${name} takes no value.`);
  if (option.value && (value === undefined || (!inlineValue && value.startsWith("--")))) {
    throw new InputError(`--${name} needs a value: ${option.value}.`);
  }
  const parsed = option.parse(value ?? "");
  if (parsed !== null) return parsed;
  throw new InputError(`--${name} must be ${option.expected}, not "${excerpt(value ?? "")}".`);
}

function checkConflicts(options: Options): void {
  for (const [name, others] of Object.entries(CONFLICTS)) {
    const other = name in options && others.find((candidate) => candidate in options);
    if (other) throw new InputError(`--${name} cannot be used with --${other}.`);
  }
}

export function parseArguments(args: readonly string[]): Arguments {
  const { given, positionals } = tokenize(args);
  const wantsHelp = positionals[0] === "help";
  const [first = "play", ...operands] = positionals.slice(wantsHelp ? 1 : 0);
  const name = Object.hasOwn(COMMANDS, first) ? (first as CommandName) : undefined;
  const options: Options = Object.fromEntries(
    given.map((option) => [option.name, parseValue(option, name ?? "play")]),
  );
  if (!name) throw new InputError(`Unknown command "${excerpt(first)}". See hangman --help.`);
  if (wantsHelp || options.help) return { name, operand: undefined, options: { help: true } };

  const { operand } = COMMANDS[name];
  const extra = operands[operand ? 1 : 0];
  if (extra !== undefined) {
    const advice = operand ? " Put quotes around anything that holds a space." : "";
    throw new InputError(`Unexpected argument "${excerpt(extra)}".${advice}`);
  }
  if (operand && !operand.startsWith("[") && operands.length === 0 && !options.version) {
    throw new InputError(`${name} needs a ${operand}. See hangman ${name} --help.`);
  }
  if (COMMANDS[name].needsSavedRounds && options["no-save"]) {
    throw new InputError(`--no-save cannot be used with ${name}.`);
  }
  checkConflicts(options);
  return { name, operand: operands[0], options };
}
