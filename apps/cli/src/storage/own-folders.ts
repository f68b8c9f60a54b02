import { chmodSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { makeFolder } from "./files.ts";

/** The home folder itself is left alone: `HANGMAN_HOME` may name one that holds more. */
const OWN = ["rounds", "matches", "lists", "classes", "cache", "settings.json"];
const DAMAGED = "damaged";

/** Before a write. It also takes from other users what an earlier release let them read. */
export function prepareFolder(home: string, folder = home): void {
  makeFolder(folder);
  for (const path of OWN.map((name) => join(home, name))) {
    try {
      const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
      if (mode & 0o077) chmodSync(path, mode & 0o700);
    } catch {
      // Some disks have no modes.
    }
  }
}

/** Moves a file into `damaged/` beside it, where nothing reads it. */
export function setAside(file: string): void {
  const folder = join(dirname(file), DAMAGED);
  makeFolder(folder);
  renameSync(file, join(folder, `${Date.now()}-${basename(file)}`));
}

export function eraseSetAside(folder: string): void {
  rmSync(join(folder, DAMAGED), { force: true, recursive: true });
}
