import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { useCatalogue } from "@hangman/messages";

/** A round needs only these, and reads no more. */
const FIRST_FILES = ["game.ftl", "terminal.ftl"];

function* catalogueFiles(folder: string): Generator<string> {
  for (const file of new Set([...FIRST_FILES, ...readdirSync(folder)])) {
    yield readFileSync(join(folder, file), "utf8");
  }
}

/** The build puts the catalogues beside the bundle. */
export function speak(language: string, dist = __dirname): void {
  useCatalogue(language, catalogueFiles(join(dist, "catalogues", language)));
}

/** The locale's languages, the most wanted first. As in gettext, LANGUAGE counts except in the C locale. */
export function localeLanguages(): string[] {
  const { LANGUAGE = "", LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of the variables.
  const system =
    process.platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : "C";
  const locale = LC_ALL || LC_MESSAGES || LANG || system;
  if (/^(C|POSIX)\b/.test(locale)) return [];
  return [...LANGUAGE.split(":"), locale].flatMap(
    (name) => /^[a-z]{2,3}(_[A-Z]{2})?/.exec(name)?.[0].replace("_", "-") ?? [],
  );
}
