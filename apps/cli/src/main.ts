import { excerpt, InputError } from "@hangman/engine";
import { version } from "../../../package.json";
import { COMMANDS, type Host } from "./arguments/commands.ts";
import { parseArguments } from "./arguments/parse.ts";
import { flush, print, warn } from "./line/output.ts";
import { Cancelled } from "./play/front-end.ts";

async function run(args: readonly string[], host: Host): Promise<void> {
  const { name, operand, options } = parseArguments(args);
  if (options.help) return print((await import("./arguments/help.ts")).helpFor(name));
  if (options.version) return print(`hangman ${version}`);
  const command = await COMMANDS[name].load();
  await command({ operand, options, host });
}

function exitCodeFor(error: unknown): number {
  if (error instanceof Cancelled) return 0;
  if (error instanceof InputError) {
    warn(`hangman: ${excerpt(error.message, 2000)}`);
    return 2;
  }
  console.error(error);
  return 1;
}

export async function main(args: readonly string[], host: Host): Promise<never> {
  process.on("SIGINT", () => process.exit(130));
  const code = await run(args, host).then(() => 0, exitCodeFor);
  await flush();
  process.exit(code);
}
