import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The benchmark cannot run as asked. Its message says what to do. */
export class SetupError extends Error {}

const { HANGMAN_CHROMIUM, PATH = "" } = process.env;

function onPath(...names: string[]): string[] {
  return names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
}

/** Where each thing may be, by the name of the Debian package that has it. */
const PLACES = {
  wamerican: ["/usr/share/dict/american-english"],
  "wamerican-huge": ["/usr/share/dict/american-english-huge"],
  bsdgames: ["/usr/games/hangman"],
  time: ["/usr/bin/time"],
  "redis-server": onPath("redis-server"),
  chromium: HANGMAN_CHROMIUM
    ? [HANGMAN_CHROMIUM]
    : onPath("chromium", "chromium-browser", "google-chrome"),
};

export type Need = keyof typeof PLACES;

export function pathOf(need: Need): string {
  const path = PLACES[need].find(existsSync);
  if (path) return path;
  const setting = need === "chromium" ? ", or set HANGMAN_CHROMIUM to its path" : "";
  throw new SetupError(`The benchmark needs ${need}. Run "apt-get install ${need}"${setting}.`);
}
