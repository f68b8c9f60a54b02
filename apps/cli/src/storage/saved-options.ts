import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSettings, type Settings } from "@hangman/session";
import { aboutFile, replaceFile } from "./files.ts";
import { prepareFolder } from "./own-folders.ts";

type Fields = Readonly<Record<string, unknown>>;

// A number counts only with what follows it, since 1 may be the start of 12.
const FIELD = /"\w+": *(?:"(?:[^"\\\p{Cc}]|\\["\\/])*"|true|false|[1-9]\d*(?=\s*[,}]))/gu;

const fileIn = (home: string): string => join(home, "settings.json");

/** Of a file that is no longer JSON, the fields that are still whole. */
function fieldsIn(text: string): Fields {
  try {
    const parsed: unknown = JSON.parse(text);
    return typeof parsed === "object" && !Array.isArray(parsed) ? { ...parsed } : {};
  } catch {
    return JSON.parse(`{${(text.match(FIELD) ?? []).join()}}`);
  }
}

function storedFields(home: string): Fields {
  try {
    return existsSync(fileIn(home)) ? fieldsIn(readFileSync(fileIn(home), "utf8")) : {};
  } catch (error) {
    throw aboutFile(fileIn(home), error);
  }
}

/** Only what the player chose, and still makes sense. */
export function savedOptions(home: string): Partial<Settings> {
  const fields = Object.entries(storedFields(home));
  if (fields.length === 0) return {};
  const checked: Fields = parseSettings(JSON.stringify(Object.fromEntries(fields)));
  return Object.fromEntries(fields.filter(([name, value]) => checked[name] === value));
}

/** What another game or a later release has put in the file stays there. */
export function saveOptions(home: string, changes: object): void {
  const text = `${JSON.stringify({ ...storedFields(home), ...changes })}\n`;
  try {
    prepareFolder(home);
    replaceFile(fileIn(home), text);
  } catch (error) {
    throw aboutFile(fileIn(home), error);
  }
}
