import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** The benchmark cannot run as asked. Its message says what to do. */
export class SetupError extends Error {}

const { HANGMAN_CHROMIUM, PATH = "", XDG_CACHE_HOME = join(homedir(), ".cache") } = process.env;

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
  // Debian has none. `.ci/platforms` installs this one.
  "node-22": process.version.startsWith("v22.")
    ? [process.execPath]
    : [join(XDG_CACHE_HOME, "hangman-ci/nodejs-22/bin/node")],
  chromium: HANGMAN_CHROMIUM
    ? [HANGMAN_CHROMIUM]
    : onPath("chromium", "chromium-browser", "google-chrome"),
};

export type Need = keyof typeof PLACES;

export function pathOf(need: Need): string {
  const path = PLACES[need].find(existsSync);
  if (path) return path;
  if (need === "node-22") {
    throw new SetupError("Start-up is measured on Node 22. Run on it, or run .ci/platforms first.");
  }
  const setting = need === "chromium" ? ", or set HANGMAN_CHROMIUM to its path" : "";
  throw new SetupError(`The benchmark needs ${need}. Run "apt-get install ${need}"${setting}.`);
}
