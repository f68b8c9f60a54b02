import { cleanText } from "@hangman/engine";
import { clip } from "./builder.ts";

const BULLET = /[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑★\uF0A7\uF0B7\uF0D8]|[-–—](?!-)|\*(?!\S*\*)|[*+](?=\s)|o\t/;
const NUMBER = /[(#[]?\d+(?:\.\d+)*(?:\.?[)\]]|\.(?!\d))|\d{1,3}(?: ?[-–—:]\s|\t)|\(?[a-zA-Z]\)\s/;
const MARKER = new RegExp(`^(?:${BULLET.source}|${NUMBER.source})\\s*(?:\\[[ xX]\\]\\s+)?`);

/** Like `cleanText`, but it keeps the tabs that set a line's parts apart. */
export function cleanLine(line: string): string {
  return clip(line).split("\t").map(cleanText).join("\t").trim();
}

/** Takes a number or a bullet off the front, unless that is all there is. */
export function unmarked(line: string): string {
  return line.replace(MARKER, "") || line;
}

/** The heading's own words, or null if the line is not one. */
export function headingOf(line: string): string | null {
  if (/^#+\s/.test(line)) return line.replace(/^#+/, "");
  return line.endsWith(":") ? line.slice(0, -1) : null;
}

/** The first lines that hold anything, which are enough to tell what kind a text is. */
export function firstLines(text: string): string[] {
  const lines = text.trimStart().slice(0, 20_000).split("\n");
  return lines.filter((line) => line.trim() !== "").slice(0, 100);
}
