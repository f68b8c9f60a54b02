import { appendFileSync, opendirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { digestOf, type JournalRecord } from "@hangman/journal";
import { aboutFile, codeOf, makeFolder } from "../files.ts";
import { copiesAmong, EXTENSION, idOf, progressOf } from "./log-names.ts";

/** A line that does not parse is a torn write. */
export function wholeRecords(text: string): unknown[] {
  return text.split("\n").flatMap((line) => {
    try {
      return line.trim() === "" ? [] : [JSON.parse(line.trim())];
    } catch {
      return [];
    }
  });
}

/** One JSON Lines file per log. Calls are synchronous, so a shown guess is a saved one. */
export class LogFolder {
  readonly path: string;
  private readonly home: string;
  /** As of the last listing, because a listing for each log would make an export crawl. */
  private copies: Map<string, string[]> | undefined;
  /** Nothing can have copied these yet, so they are worth no listing. */
  readonly newIds = new Set<string>();

  constructor(home: string, name: "rounds" | "matches") {
    this.home = home;
    this.path = join(home, name);
  }

  pathOf(name: string): string {
    return `${this.path}/${name}`;
  }

  list(): string[] {
    return this.onDisk(() => readdirSync(this.path), []);
  }

  /** Twice as quick as a listing, which sorts. */
  count(): number {
    return this.onDisk(() => {
      const entries = opendirSync(this.path, { bufferSize: 256 });
      let count = 0;
      while (entries.readSync()) count += 1;
      entries.closeSync();
      return count;
    }, 0);
  }

  /** One file for each log, and any strangers, sorted. The listing must hold every copy. */
  chosenAmong(listing: readonly string[]): string[] {
    this.copies = copiesAmong(listing);
    const copied = [...this.copies];
    const rivals = new Set(copied.flatMap(([id, names]) => [id + EXTENSION, ...names]));
    const chosen = copied.map(([id]) => this.nameOf(id));
    return listing
      .filter((name) => !rivals.has(name))
      .concat(chosen)
      .sort();
  }

  /** The file that stands for a log: its own, unless a sync tool's copy has got further. */
  nameOf(wanted: string): string {
    // The first release took `ID-macbook` for an id, and may have exported it.
    const id = idOf(wanted + EXTENSION) ?? wanted;
    if (!this.newIds.has(id)) this.copies ??= copiesAmong(this.list());
    return (this.copies?.get(id)?.sort() ?? []).reduce(
      (best, name) => (this.progressIn(id, name) > this.progressIn(id, best) ? name : best),
      id + EXTENSION,
    );
  }

  read(name: string): unknown[] {
    return wholeRecords(this.onDisk(() => readFileSync(this.pathOf(name), "utf8"), ""));
  }

  append(name: string, records: readonly JournalRecord[]): void {
    // The line end in front cuts this write off from a torn one before it.
    const text = `\n${records.map((record) => JSON.stringify(record)).join("\n")}\n`;
    this.onDisk(() => {
      makeFolder(this.path);
      appendFileSync(this.pathOf(name), text);
    });
  }

  /** Changes whenever the file does. */
  stampOf(name: string): number {
    try {
      const { size, ctimeMs } = statSync(this.pathOf(name));
      return size + ctimeMs;
    } catch {
      return Number.NaN;
    }
  }

  erase(): void {
    this.onDisk(() => {
      const logs = this.list().filter((name) => idOf(name) !== null);
      for (const name of logs) rmSync(this.pathOf(name), { force: true, recursive: true });
    });
    this.copies = undefined;
  }

  private progressIn(id: string, name: string): number {
    try {
      const stored = wholeRecords(readFileSync(this.pathOf(name), "utf8"));
      return progressOf(digestOf(id, stored), stored.length);
    } catch (error) {
      return codeOf(error) === "ENOENT" ? -1 : 0;
    }
  }

  private onDisk<Result>(action: () => Result, ifMissing?: Result): Result {
    try {
      return action();
    } catch (error) {
      if (ifMissing !== undefined && codeOf(error) === "ENOENT") return ifMissing;
      throw aboutFile(this.home, error);
    }
  }
}
