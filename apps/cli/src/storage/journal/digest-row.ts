import { type Digest, isRoundSummary, type Summary } from "@hangman/journal";

const FIELDS = [
  "id",
  "startedAt",
  "lastAt",
  "outcome",
  "word",
  "pattern",
  "guesses",
  "misses",
  "maxMisses",
  "helped",
  "mode",
  "lang",
  "group",
] as const;

type ValuesOf<Keys extends readonly (keyof Summary)[]> = {
  [Place in keyof Keys]: Summary[Keys[Place]];
};

/** A digest as it is cached. Without its keys, a round's is half the size, and twice as quick to read. */
export type DigestRow = ValuesOf<typeof FIELDS> | Exclude<Digest, Summary>;

export function toRow(digest: Digest): DigestRow {
  return isRoundSummary(digest)
    ? (FIELDS.map((key) => digest[key]) as unknown as DigestRow)
    : digest;
}

export function fromRow(row: DigestRow): Digest {
  if ("id" in row) return row;
  return {
    id: row[0],
    startedAt: row[1],
    lastAt: row[2],
    outcome: row[3],
    word: row[4],
    pattern: row[5],
    guesses: row[6],
    misses: row[7],
    maxMisses: row[8],
    helped: row[9],
    mode: row[10],
    lang: row[11],
    group: row[12],
  };
}
