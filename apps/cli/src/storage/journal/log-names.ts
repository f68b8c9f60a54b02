import { type Digest, isLogId, isProblem, isRoundSummary } from "@hangman/journal";

export const EXTENSION = ".jsonl";

/** An id that the game made, and after it whatever a sync tool added: `-macbook`, ` (2)`. */
const MADE_ID =
  /^(?:Copy of )?((?:match-|guessing-)?\d{8}-\d{6}-[a-z0-9]{6}|daily-(?:[a-z]{2,3}-)?\d{4}-\d\d-\d\d)(?![a-z0-9])/;
/** An imported id may have any form, so its copy is known by the word. */
const CONFLICT = /^([a-z0-9-]+)[ ._(].*[Cc]onflict/;

/** The log that a file holds, whether it is the original or a copy. Null for any other file. */
export function idOf(fileName: string): string | null {
  if (!fileName.includes(EXTENSION)) return null;
  const made = MADE_ID.exec(fileName)?.[1];
  if (made) return made;
  const id =
    CONFLICT.exec(fileName)?.[1] ??
    (fileName.endsWith(EXTENSION) && fileName.slice(0, -EXTENSION.length));
  return isLogId(id) ? id : null;
}

/** How far a file takes its log. All finished ones rank alike, so that a result never changes. */
export function progressOf(digest: Digest, records: number): number {
  if (isProblem(digest)) return Math.min(records, 1) / 2;
  const isFinished = isRoundSummary(digest) ? digest.outcome !== "unfinished" : digest.finished;
  return isFinished ? Number.POSITIVE_INFINITY : records;
}
