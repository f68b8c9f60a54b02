import { OPTIONS } from "./options.ts";

function isOption(arg: string): boolean {
  return /^(-h|-v|--)$/.test(arg) || Object.hasOwn(OPTIONS, /^--([^=]*)/.exec(arg)?.[1] ?? "");
}

/**
 * The pattern of `solve` may look like options, as `-i-a--e` does, or be typed without quotes, as
 * `_ a _` may. Gives the arguments with such a pattern as one operand.
 */
export function withPatternAsOperand(
  args: readonly string[],
  positionalsOf: (args: readonly string[]) => string[],
): readonly string[] {
  if (!args.includes("solve")) return args;
  const dashed = args.findIndex((arg) => /^-./.test(arg) && !isOption(arg));
  const others = args.filter((_, index) => index !== dashed);
  const [command, ...operands] = positionalsOf(others);
  if (command !== "solve" || args.includes("--")) return args;
  if (dashed >= 0) return operands.length === 0 ? [...others, "--", args[dashed] as string] : args;
  const isSpaced = operands.length > 1 && operands.every((operand) => [...operand].length === 1);
  const start = args.findIndex((_, at) => operands.every((cell, n) => args[at + n] === cell));
  if (!isSpaced || start < 0) return args;
  return [
    ...args.slice(0, start),
    ...args.slice(start + operands.length),
    "--",
    operands.join(" "),
  ];
}
