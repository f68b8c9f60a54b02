import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Texts } from "./texts.ts";

/** What the menu and a single round say. Any other file comes with the first page beyond them. */
export const FIRST_FILES = ["game.ftl", "words.ftl", "web-game.ftl"];
const FOR_THE_TERMINAL = /^(terminal|commands)/;

/** Each language's files, whole but for their comments, as `TAG-first` and `TAG-rest`. */
export function catalogueTexts(root: string): Texts {
  const texts = new Map<string, string>();
  for (const language of readdirSync(root)) {
    const folder = join(root, language);
    const joined = (files: string[]): string =>
      files
        .map((file) => readFileSync(join(folder, file), "utf8").replace(/^#.*\n/gm, ""))
        .join("");
    const rest = readdirSync(folder).filter(
      (file) => !FIRST_FILES.includes(file) && !FOR_THE_TERMINAL.test(file),
    );
    texts.set(`${language}-first`, joined(FIRST_FILES)).set(`${language}-rest`, joined(rest));
  }
  return texts;
}
