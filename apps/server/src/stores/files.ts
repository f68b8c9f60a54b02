import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { clock } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import type { RoomStore } from "./store.ts";

// Without O_CREAT, a log that has gone is an error and not the start of one with no beginning.
const TO_EXISTING = constants.O_WRONLY | constants.O_APPEND;

/** The last line for each position wins: an earlier one is from a write that failed. */
function linesIn(text: string): string[] {
  const lines: string[] = [];
  for (const row of text.split("\n")) {
    const [, position = "", line] = /^\[(\d+),(.*)\]$/s.exec(row) ?? [];
    if (line !== undefined && isJson(line)) lines.splice(Number(position), Infinity, line);
  }
  return lines;
}

function isJson(line: string): boolean {
  try {
    return JSON.parse(line) !== undefined;
  } catch {
    return false;
  }
}

/** One file for each room, for one server alone. Writes are synchronous, so an answered guess is saved. */
export function fileStore(folder: string): RoomStore {
  const fileOf = (code: string): string => join(folder, `${code}.jsonl`);
  const check = async (): Promise<void> => accessSync(`${folder}/.`, constants.W_OK);
  const dated = new Map<string, number>();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return {
    async read(code, from) {
      if (existsSync(fileOf(code))) return linesIn(readFileSync(fileOf(code), "utf8")).slice(from);
      // A folder that cannot be reached is not the same as a room that does not exist.
      return check().then(() => []);
    },
    async append(code, position, line, expiresAt) {
      if (position === 0 && existsSync(fileOf(code))) return false;
      const file = openSync(fileOf(code), position === 0 ? "wx" : TO_EXISTING, 0o600);
      try {
        // The line end in front cuts this write off from a torn one before it.
        writeFileSync(file, `\n[${position},${line}]\n`);
        dated.set(code, expiresAt);
      } finally {
        closeSync(file);
      }
      return true;
    },
    async sweep() {
      const codes = readdirSync(folder).flatMap(
        (name) => /^([A-Z]+)\.jsonl$/.exec(name)?.[1] ?? [],
      );
      // A room that this run has not written to goes by its file's time.
      const expiryOf = (code: string): number =>
        dated.get(code) ?? statSync(fileOf(code)).mtimeMs + LIMITS.lifeMs;
      const expired = codes.filter((code) => expiryOf(code) <= clock.now());
      for (const code of expired) {
        rmSync(fileOf(code));
        dated.delete(code);
      }
      return codes.length - expired.length;
    },
    watch: () => () => {},
    check,
    close: async () => {},
  };
}
