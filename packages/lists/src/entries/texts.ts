import { cleanClue, cleanText, excerpt } from "@hangman/engine";
import { clip, isPlainWord, tidy } from "../cells/cells.ts";
import { PICTURE, unmarked, withoutNote } from "../cells/marks.ts";
import type { Grid, Row } from "../types.ts";

export const MAX_LENGTH = { clue: 500, name: 100, tooLong: 80 };
/** A spreadsheet would take "=" for a formula, so a CSV file has an apostrophe before it. */
const GUARD = /^'(?=[-+=@])/;
const AT_EDGE = RegExp(`^${PICTURE.source}|${PICTURE.source}$`, "u");

export const shortened = (raw: string | undefined, limit: number): string | null =>
  raw ? excerpt(tidy(raw).replace(GUARD, ""), limit) || null : null;

export function clueIn(raw: string): string | null {
  const clue = raw && cleanClue(clip(raw)).replace(GUARD, "");
  return (clue.length > MAX_LENGTH.clue ? shortened(clue, MAX_LENGTH.clue) : clue) || null;
}

type Word = { readonly text: string; readonly picture?: string; readonly hasNote?: boolean };

/** Finds the word in a cell. The top rows tell a bullet from a picture. */
export function wordReader({ fixed }: Grid, top: readonly Row[]): (cell: string) => Word {
  const starts = top.map((row) => row.slice(0, 10).map(clip).join());
  const isBullet = (picture: string): boolean =>
    starts.filter((start) => start.includes(picture)).length > (top.length > 3 ? 2 : 1);
  return (cell) => {
    if (isPlainWord(cell)) return { text: cell };
    if (fixed) return { text: tidy(cell) };
    const written = tidy(unmarked(cell.trim())).replace(GUARD, "");
    const bare = written.replace(AT_EDGE, "").trim() || written;
    const text = cleanText(withoutNote(bare));
    const [picture] = (!PICTURE.test(bare) && PICTURE.exec(clip(cell))) || [];
    return { text, picture: picture && !isBullet(picture) ? picture : "", hasNote: text !== bare };
  };
}
