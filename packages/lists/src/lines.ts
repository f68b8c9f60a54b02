import { cleanText } from "@hangman/engine";
import { clip } from "./limits.ts";
import type { Row } from "./types.ts";

const BULLET = /[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uF0A7\uF0B7\uF0D8]|[-–—](?!-)|\*(?!\S*\*)|[*+](?=\s)|o\t/;
const NUMBER =
  /[(#[]?\d+(?:\.\d+)*(?:\.?[)\]]|\.-|\.(?!\d))|\d{1,3}(?: ?[-–—:]\s|\t)|\(?\p{L}\)\s/u;
const MARKER = new RegExp(`^(?:${BULLET.source}|${NUMBER.source})\\s*(?:\\[[ xX]\\]\\s+)?`, "u");
const HEADING =
  /:\**$|^#+(?:\s|[^\d\s]{3})|^\/\/|^\[[^[\]]+\]$|^([-=~])\1+[^-=~]+\1{2,}$|^\*{2,3} ?\p{Lu}[^*]+\*+$/u;

// A hyphen needs its spaces ("x-ray"), and so does a sign beside a digit ("10:30", "E=mc2").
export const CLUE_SIGN =
  /\s(?:--?|[–—=]|[-=]>|→|\.{4,})(?:\s|$)|[:=]\s|(?<=[^\s\d]{2})[:=—](?=[^\s\d/])/;
/** A line drawn under a title, or under the header of a Markdown table. */
export const RULE = /^(?=.*[-=_~*]{2}|\|.*-)[-=_~*|:+ ]+$/;

/** Takes a number or a bullet off the front, unless that is all there is. */
export const unmarked = (text: string): string => text.replace(MARKER, "") || text;
export const isMarked = (text: string): boolean => unmarked(text) !== text;
export const looksLikeHeading = (text: string): boolean => HEADING.test(text);
export const headingWords = (text: string): string =>
  text.replace(/^[#/[\-=*~ ]+|[\]\-=*~: ]+$/g, "");

/** A dictionary is nearly all such words, and they need no closer look. */
export const isSimple = (text = ""): boolean => /^[a-zA-Z][a-zA-Z']{0,60}$/.test(text);
export const tidy = (cell = ""): string => cell && cleanText(clip(cell));
export const isFilled = (cell: string): boolean => cell.trim() !== "";
export const filledCells = (row: Row = []): string[] => row.filter(isFilled);
export const wordCount = (text: string): number => text.trim().split(/\s+/, 30).length;
export const isCapitalised = (text = ""): boolean => /^\P{L}*\p{Lu}/u.test(text);

/** The part of the items that passes, from 0 to 1. */
export function share<T>(items: readonly T[], passes: (item: T) => unknown): number {
  return items.filter(passes).length / (items.length || 1);
}

/** The first items that hold anything are enough to judge a list by. */
export function sampleOf<T>(items: readonly T[], counts: (item: T, at: number) => boolean): T[] {
  return items.slice(0, 2000).filter(counts).slice(0, 300);
}
