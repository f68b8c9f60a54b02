import { readFileSync } from "node:fs";
import { join } from "node:path";
import { excerpt, InputError } from "@hangman/engine";
import type { Invocation } from "../arguments/invocation.ts";
import { write } from "../line/output.ts";
import { SCRIPT_FILES } from "../manual/script-files.ts";

/** The build puts the scripts beside the bundle. */
export async function completions({ operands: [given = ""] }: Invocation): Promise<void> {
  const [, file] = Object.entries(SCRIPT_FILES).find(([shell]) => shell === given) ?? [];
  const names = Object.keys(SCRIPT_FILES);
  if (!file) throw new InputError("unknown-shell", { names, given: excerpt(given) });
  write(readFileSync(join(__dirname, "completions", file), "utf8"));
}
