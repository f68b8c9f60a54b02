import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineParameterType } from "@cucumber/cucumber";
import { environment, HANGMAN, Program } from "../../drivers/program.ts";

defineParameterType({ name: "command", regexp: /`([^`]*)`/, transformer: (text) => text });

const QUOTED = /'([^']*)'|"([^"]*)"/g;

/** `hangman` is on the PATH through a symbolic link, as it is for someone who installed it. */
export function shellVariables(world) {
  const bin = join(world.folder, "bin");
  if (!existsSync(bin)) {
    mkdirSync(bin);
    symlinkSync(HANGMAN, join(bin, "hangman"));
  }
  return { PATH: bin + delimiter + process.env.PATH, ...world.variables };
}

/** Reads words and quotes as every shell does. A scenario that needs more belongs in processes/. */
function argumentsOf(command) {
  assert.match(
    command.replace(QUOTED, ""),
    /^hangman( [^|&;<>$\\'"]*)?$/,
    `${command} needs a shell`,
  );
  const [, ...words] = command.match(/(?:'[^']*'|"[^"]*"|\S)+/g);
  return words.map((word) => word.replace(QUOTED, "$1$2"));
}

export async function runInShell(world, command, input = "") {
  const env = environment(world.folder, world.variables);
  const args = [HANGMAN, ...argumentsOf(command)];
  const program = new Program(process.execPath, args, world.folder, env);
  world.cleanUps.push(() => program.stop());
  program.child.stdin.end(input);
  const code = await program.exitCode;
  return { code, stdout: program.stdout, stderr: program.stderr };
}

/** "2, a, b" is three lines of input. */
export const typedLines = (text) => `${text.split(", ").join("\n")}\n`;
