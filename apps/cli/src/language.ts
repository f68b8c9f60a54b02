import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type parseCatalogue, useCatalogue } from "@hangman/messages";

/** A round needs only the first two, and reads no more. */
export const CATALOGUE_PARTS = [
  "game",
  "terminal",
  "coach",
  "commands",
  "words",
  "lists",
  "reports",
  "rooms",
];

/** The build puts them beside the bundle, parsed. */
function* catalogueFiles(folder: string): Generator<ReturnType<typeof parseCatalogue>> {
  for (const part of CATALOGUE_PARTS) {
    yield JSON.parse(readFileSync(join(folder, `${part}.json`), "utf8"));
  }
}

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
  return [...LANGUAGE.split(":"), locale].flatMap((name) => /^[a-z]{2,3}/.exec(name) ?? []);
}
