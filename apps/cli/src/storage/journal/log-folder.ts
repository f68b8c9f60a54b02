import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "@hangman/journal";
import { recordsIn } from "@hangman/server/file-store";
import { codeOf } from "../files.ts";
import { eraseSetAside, setAside } from "../own-folders.ts";
import { EXTENSION, idOf, progressOf } from "./log-names.ts";

/** Knows which file stands for each log, in a folder where a sync tool may have left copies. */
export class LogFolder {
  readonly path: string;
  private readonly name: string;
  /** As of the last listing, because a listing for each log would make an export crawl. */
  private filesById: Map<string, string[]> | undefined;

  constructor(home: string, name: string) {
    this.path = join(home, name);
    this.name = name;
  }

  /** One file for each log, as a path from the home folder. */
  logs(): string[] {
    const paths: string[] = [];
    this.list().forEach((files, id) => {
      paths.push(`${this.name}/${files.length === 1 ? files[0] : this.nameOf(id)}`);
    });
    return paths;
  }

  /** The ids that start with a time sort by it, so the older files need no look. */
  newestIds(count: number): string[] {
    const names = this.fileNames().filter((name) => /^\d/.test(name));
    const ids = new Set<string>();
    for (const name of names.sort().reverse()) {
      const id = idOf(name);
      if (id !== null && ids.add(id).size >= count) break;
    }
    return [...ids];
  }

  /** A log's own file, unless a copy has got further. */
  nameOf(wanted: string): string {
    // The first release took `ID-macbook` for an id, and may have exported it.
    const id = idOf(wanted + EXTENSION) ?? wanted;
    const files = (this.filesById ?? this.list()).get(id) ?? [];
    return files
      .filter((name) => name !== id + EXTENSION)
      .sort()
      .reduce(
        (best, name) => (this.progressIn(id, name) > this.progressIn(id, best) ? name : best),
        id + EXTENSION,
      );
  }

  /** With its copies, none of which is any better. */
  setAside(id: string): void {
    for (const name of this.list().get(id) ?? []) setAside(join(this.path, name));
    this.filesById = undefined;
  }

  erase(): void {
    for (const name of [...this.list().values()].flat()) {
      rmSync(join(this.path, name), { force: true, recursive: true });
    }
    eraseSetAside(this.path);
    this.filesById = undefined;
  }

  private fileNames(): string[] {
    try {
      return readdirSync(this.path);
    } catch (error) {
      if (codeOf(error) === "ENOENT") return [];
      throw error;
    }
  }

  private list(): Map<string, string[]> {
    const files = new Map<string, string[]>();
    for (const name of this.fileNames()) {
      const id = idOf(name);
      if (id !== null) files.set(id, files.get(id)?.concat(name) ?? [name]);
    }
    this.filesById = files;
    return files;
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
