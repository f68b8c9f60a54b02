const BULLET = /[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uF0A7\uF0B7\uF0D8]|[-–—](?!-)|\*(?!.*\S\*)|[*+](?=\s)|o\t/;
const NUMBER =
  /[(#[]?\d+(?:\.\d+)*(?:\.?[)\]]|\.-|\.(?!\d))|\d{1,3}(?: ?[-–—:]\s|\t)|\(?\p{L}\)\s/u;
const EMOJI = /(?:\p{Extended_Pictographic}\uFE0F?|\d\uFE0F?\u20E3)(?= ?\p{L})/u;
const MARKER = new RegExp(
  `^(?:${BULLET.source}|${NUMBER.source}|${EMOJI.source})\\s*(?:\\[[ xX]\\]\\s+)?`,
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
  /(?<=[^\s_]) ?_{3,}$|\*(?<=^[^*]{3,}\*)\**$| \((?:\p{Ll}{1,4}\.|[nvmf]|adj|adv|noun|verb|adjective|adverb)\)$| \[[^[\]]+\]$| \/[^\s/][^/]*\/$/u;

export const withoutNote = (word: string): string => word.replace(NOTE, "");
/** Takes a number or a bullet off the front, unless that is all there is. */
export const unmarked = (text: string): string => text.replace(MARKER, "") || text;
export const isMarked = (text: string): boolean => unmarked(text) !== text;
export const looksLikeHeading = (text: string): boolean => HEADING.test(text);
export const headingWords = (text: string): string =>
  text.replace(/^[#/[\-=*~ ]+|[\]\-=*~: ]+$/g, "");
