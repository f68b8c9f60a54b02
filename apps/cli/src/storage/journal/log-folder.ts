import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "@hangman/journal";
import { recordsIn } from "@hangman/server/file-store";
import { codeOf } from "../files.ts";
import { copiesAmong, EXTENSION, idOf, progressOf } from "./log-names.ts";

/** Knows which file stands for each log, in a folder where a sync tool may have left copies. */
export class LogFolder {
  readonly path: string;
  private readonly name: string;
  /** As of the last listing, because a listing for each log would make an export crawl. */
  private copies: Map<string, string[]> | undefined;

  constructor(home: string, name: string) {
    this.path = join(home, name);
    this.name = name;
  }

  /** One file for each log, as a path from the home folder. */
  logs(): string[] {
    const listing = this.list();
    this.copies = copiesAmong(listing);
    const copied = [...this.copies];
    const rivals = new Set(copied.flatMap(([id, names]) => [id + EXTENSION, ...names]));
    return listing
      .filter((name) => !rivals.has(name))
      .concat(copied.map(([id]) => this.nameOf(id)))
      .map((name) => `${this.name}/${name}`);
  }

  /** A log's own file, unless a copy has got further. */
  nameOf(wanted: string): string {
    // The first release took `ID-macbook` for an id, and may have exported it.
    const id = idOf(wanted + EXTENSION) ?? wanted;
    this.copies ??= copiesAmong(this.list());
    return (this.copies.get(id)?.sort() ?? []).reduce(
      (best, name) => (this.progressIn(id, name) > this.progressIn(id, best) ? name : best),
      id + EXTENSION,
    );
  }

  erase(): void {
    for (const name of this.list()) rmSync(join(this.path, name), { force: true, recursive: true });
    this.copies = undefined;
  }

  /** The logs and their copies, without any stranger. */
  private list(): string[] {
    try {
      return readdirSync(this.path).filter((name) => idOf(name) !== null);
    } catch (error) {
      if (codeOf(error) === "ENOENT") return [];
      throw error;
    }
  }

  private progressIn(id: string, name: string): number {
    try {
      const stored = recordsIn(join(this.path, name));
      return progressOf(digestOf(id, stored), stored.length);
    } catch (error) {
      return codeOf(error) === "ENOENT" ? -1 : 0;
    }
  }
}
