import { existsSync } from "node:fs";

/** The benchmark cannot run as asked. Its message says what to do. */
export class SetupError extends Error {}

const NEEDS = {
  dictionary: { path: "/usr/share/dict/american-english", from: "wamerican" },
  bsdHangman: { path: "/usr/games/hangman", from: "bsdgames" },
  chromium: { path: process.env.HANGMAN_CHROMIUM || "/usr/bin/chromium", from: "chromium" },
  gnuTime: { path: "/usr/bin/time", from: "time" },
} as const;

export type Need = keyof typeof NEEDS;

export function pathOf(need: Need): string {
  const { path, from } = NEEDS[need];
  if (existsSync(path)) return path;
  throw new SetupError(`${path} is missing. On Debian: apt-get install ${from}`);
}
