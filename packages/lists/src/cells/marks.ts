import { filledCells, share, wordCount } from "./cells.ts";

// "-ing" has none, unless its list is bulleted so.
const BULLET =
  /[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uF0A7\uF0B7\uF0D8]|[–—](?!-)|-(?![-\p{Ll}])|\*(?!.*\S\*)|[*+](?=\s)|o\t/u;
const NUMBER =
  /[(#[]?\d+(?:\.\d+)*(?:\.?[)\]]|\.-|\.(?!\d))|\d{1,3}(?: ?[-–—:]\s|\t)|\(?\p{L}\)\s/u;
/** With its skin tone and whatever is joined to it. */
export const PICTURE = /(?:[\p{ExtPict}\p{RI}](?<![©®™])\p{EMod}?\uFE0F?\u200D?)+/u;
const EMOJI = `(?:${PICTURE.source}|\\d\\uFE0F?\\u20E3)(?= ?\\p{L})`;
const MARKER = RegExp(
  `^(?:${BULLET.source}|${NUMBER.source}|${EMOJI})\\s*(?:\\[[ xX]\\]\\s+)?`,
  "u",
);
const HEADING =
  /:\**$|^#+(?:\s|[^\d\s]{3})|^\/\/|^\[[^[\]]+\]$|^([-=~])\1+[^-=~]+\1{2,}$|^\*{2,3} ?\p{Lu}[^*]+\*+$/u;

// A hyphen needs its spaces ("x-ray"), and so does a sign beside a digit ("10:30", "E=mc2").
export const CLUE_SIGN =
  /\s(?:--?|[–—=]|[-=]>|→|\.{4,})(?:\s|$)|[:=]\s|(?<=[^\s\d]{2})[:=—](?=[^\s\d/])/;
/** A line drawn under a title, or under the header of a Markdown table. */
export const RULED_LINE = /^(?=.*[-=_~*]{2}|\|.*-)[-=_~*|:+ ]+$/;
export const isTableRule = (line: string): boolean => line.includes("|") && RULED_LINE.test(line);

/** What follows a word and is no part of it: a line to write on, a star, "(adj.)" or "[ˈæpl]". */
const NOTE =
  /(?<=[^\s_]) ?_{3,}$| [•·]$|\*(?<=^[^*]{3,}\*)\**$| \((?:\p{Ll}{1,4}\.|[nvmf]|adj|adv|noun|verb|adjective|adverb)\)$| \[[^[\]]+\]$| \/[^\s/][^/]*\/$/u;

export const withoutNote = (word: string): string => word.replace(NOTE, "");
/** Takes a number or a bullet off the front, unless that is all there is. */
export const unmarked = (text: string): string => text.replace(MARKER, "") || text;
export const isMarked = (text: string): boolean => unmarked(text) !== text;
export const looksLikeHeading = (text: string): boolean => HEADING.test(text);
export const headingWords = (text: string): string =>
  text.replace(/^[#/[\-=*~ ]+|[\]\-=*~: ]+$/g, "");

/** "Pets:" in "Pets: cat, dog, fish". */
export const SERIES_LABEL = /^([^,:]{1,40}:)(?=(?:[^,:]+,){2})/;

/** How many short items a line sets apart with commas, or 0 if it is no such series. */
export function seriesLength(line: string): number {
  const items = filledCells(line.replace(SERIES_LABEL, "").split(","));
  // The longer a series, the more phrases it may have among its words.
  const least = items.length > 5 && !CLUE_SIGN.test(items[0] ?? "") ? 0.5 : 0.8;
  const isShort = share(items, (item) => wordCount(item) < 3 && !CLUE_SIGN.test(item)) > least;
  return isShort && items.length > 2 ? items.length : 0;
}
