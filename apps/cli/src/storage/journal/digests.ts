import { readFileSync } from "node:fs";
import { type Digest, digestOf, problemWith } from "@hangman/journal";
import { codeOf } from "../files.ts";
import { type DigestRow, fromRow, toRow } from "./digest-row.ts";
import { type LogFolder, wholeRecords } from "./log-folder.ts";
import { idOf } from "./log-names.ts";
import { cached } from "./per-file-cache.ts";

export interface Digested {
  readonly digests: Digest[];
  /** The files that the cache did not know as they are now. */
  readonly changed: readonly string[];
}

function digestRow(folder: LogFolder, name: string): DigestRow | null {
  const id = idOf(name);
  if (id === null) return null;
  try {
    const text = readFileSync(folder.pathOf(name), "utf8");
    // An empty file is a round whose first record is still being written, or never was.
    return text.trim() === "" ? null : toRow(digestOf(id, wholeRecords(text)));
  } catch (error) {
    const code = codeOf(error);
    return code === "ENOENT" ? null : problemWith(id, "log-unreadable", { cause: `${code}` });
  }
}

/** Looks at the size and time of every file in the listing, and replays those that have changed. */
export function digestsIn(
  folder: LogFolder,
  listing: readonly string[],
  file: string,
  staleToRewrite?: number,
): Digested {
  const changed: string[] = [];
  function derive(name: string): DigestRow | null {
    changed.push(name);
    return digestRow(folder, name);
  }
  const derivation = { file, derive, stampOf: (name: string) => folder.stampOf(name) };
  const rows = cached(folder.chosenAmong(listing), derivation, staleToRewrite);
  return { digests: rows.map(fromRow), changed };
}
