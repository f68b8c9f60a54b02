import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Journal, memoryJournal } from "@hangman/journal";
import type { Options } from "../arguments/options.ts";
import { diskJournal } from "./journal/disk-journal.ts";

/** The build puts the banks beside the bundle. */
export async function loadBank(file: string): Promise<string> {
  return readFileSync(join(__dirname, "banks", file), "utf8");
}

export async function homeFolder(): Promise<string> {
  const chosen = process.env.HANGMAN_HOME;
  if (chosen) return resolve(chosen);
  return (await import("env-paths")).default("hangman", { suffix: "" }).data;
}

export async function openJournal(options: Options): Promise<Journal> {
  return options["no-save"] ? memoryJournal() : diskJournal(await homeFolder());
}
