import { clip, type ListBuilder } from "./builder.ts";
import { firstLines } from "./lines.ts";

const COUNT = /^\s*\d+[ \t]*(?:\n|#)/;
const FLAGS_OR_FIELDS = /(?<!\\)\/|\t| [a-z]{2}:| #/;

export function isHunspell(text: string, extension: string): boolean {
  if (extension === "dic") return true;
  if (!COUNT.test(text)) return false;
  const lines = firstLines(text).slice(1);
  const flagged = lines.filter((line) => /^\S+\/[^\s/]/.test(line)).length;
  const isCount = Number.parseInt(text, 10) === lines.length;
  return flagged > (isCount ? 0 : Math.max(1, lines.length / 10));
}

export function readHunspell(text: string, list: ListBuilder): void {
  for (const [index, line] of text.trimStart().split("\n").entries()) {
    if (index === 0 && /^\d+(?:\s|$)/.test(line)) list.skip(line, "word-count");
    else if (/^[\t#/]/.test(line)) list.skip(line, "comment");
    else {
      const [word = ""] = clip(line).split(FLAGS_OR_FIELDS, 1);
      if (!list.addIfSimple(word)) list.add(word.replaceAll("\\/", "/"));
    }
  }
}
