import { createHash, randomBytes } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeFolder } from "./files.ts";

// Far longer than a room lives.
const KEPT_MS = 7 * 24 * 3_600_000;

export interface Seat {
  readonly token: string;
  readonly code: string;
  /** The process that last sat there. */
  readonly pid: number;
}

export const newToken = (): string => randomBytes(16).toString("hex");

export function isInUse({ pid }: Seat): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The file for the seat that a command led to. Without it one can still play, but not return. */
export class SeatFile {
  private readonly home: string | null;
  private readonly name: string;

  constructor(home: string | null, command: unknown) {
    this.home = home;
    this.name = createHash("sha256").update(JSON.stringify(command)).digest("hex").slice(0, 32);
  }

  read(): Seat | null {
    try {
      const text = this.home && readFileSync(join(this.home, "seats", this.name), "utf8");
      const [, token, code, pid] = /^([0-9a-f]{32}) (\S+) (\d+)\n$/.exec(text ?? "") ?? [];
      return token && code ? { token, code, pid: Number(pid) } : null;
    } catch {
      return null;
    }
  }

  /** False if it could not be saved. */
  keep(token: string, code: string): boolean {
    if (this.home === null) return true;
    try {
      const folder = join(this.home, "seats");
      makeFolder(folder);
      writeFileSync(join(folder, this.name), `${token} ${code} ${process.pid}\n`, { mode: 0o600 });
      for (const file of readdirSync(folder).map((name) => join(folder, name))) {
        if (statSync(file).mtimeMs < Date.now() - KEPT_MS) rmSync(file, { force: true });
      }
      return true;
    } catch {
      return false;
    }
  }
}
