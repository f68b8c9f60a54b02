import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { speak } from "../language.ts";
import { bashScript } from "./bash.ts";
import { fishScript } from "./fish.ts";
import { manPage } from "./man-page.ts";
import { outline } from "./outline.ts";
import { SCRIPT_FILES } from "./script-files.ts";
import { zshScript } from "./zsh.ts";

/** A step of the build, after the catalogues are in `dist`: the man page and the completions. */
export function writeManual(dist: string, version: string): void {
  speak("en", dist);
  writeFileSync(join(dist, "hangman.1"), manPage(version));
  const scripts = {
    [SCRIPT_FILES.bash]: bashScript,
    [SCRIPT_FILES.zsh]: zshScript,
    [SCRIPT_FILES.fish]: fishScript,
  };
  mkdirSync(join(dist, "completions"), { recursive: true });
  for (const [file, script] of Object.entries(scripts)) {
    writeFileSync(join(dist, "completions", file), `${script(outline())}\n`);
  }
}
