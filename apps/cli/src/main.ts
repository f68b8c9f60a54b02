import { excerpt, InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import manifest from "../../../package.json";
import type { Host } from "./arguments/invocation.ts";
import { parseArguments, uiAskedFor } from "./arguments/parse.ts";
import { HANDLERS } from "./commands/index.ts";
import { speak } from "./language.ts";
import { flush, print, warn } from "./line/output.ts";

async function run(args: readonly string[], host: Host): Promise<void> {
  const { name, operands, options } = parseArguments(args);
  if (options.help) return print((await import("./arguments/help.ts")).helpFor(name));
  if (options.version) return print(`hangman ${manifest.version}`);
  const command = await HANDLERS[name]();
  await command({ operands, options, host });
}

function exitCodeFor(error: unknown): number {
  if (error instanceof InputError) {
    warn(`hangman: ${excerpt(say(error.notice), 2000)}`);
    return 2;
  }
  console.error(error);
  return 1;
}

export async function main(args: readonly string[], host: Host): Promise<never> {
  process.on("SIGINT", () => process.exit(130));
  speak(uiAskedFor(args) ?? "en");
  const code = await run(args, host).then(() => 0, exitCodeFor);
  await flush();
  process.exit(code);
}
