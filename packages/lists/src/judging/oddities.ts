import { cleanText, type Entry } from "@hangman/engine";
import { isCapitalised, isPlainWord, share, wordCount } from "../cells/cells.ts";
import { seriesLength } from "../cells/marks.ts";
import type { Mender } from "../entries/entries.ts";
import type { Mend, Reading, WordList } from "../types.ts";

const SIGN = /[()[\]{}<>|\\/*#@=~^;_•→`]|\s[-–—+]\s|^["“](?!.*["”])|(?<=[a-z])\.(?=[a-z]{2})/;
/** Titles and sayings have these, and words do not: commas, numbers, and the "f." of "porta f.". */
const PUNCTUATION = /[,:"]|(?<![\p{L}\d]-?)\d+|\s(?:\p{Ll}|ad[jv]|conj|prep|pron|pl|v[it])\./u;
const SAYING = /^(?:[\p{L}'’]+ ){3,}\p{L}+$/u;
const BRACKETED = /[([{<][^)\]}>]*[)\]}>]/g;
export const TWO_SCRIPTS = /[a-z][\p{sc=Cyrl}\p{sc=Grek}]|[\p{sc=Cyrl}\p{sc=Grek}][a-z]|Ã[¡-¼]/u;

export type Oddity = "doubt-scripts" | "doubt-sentence" | "doubt-signs" | "doubt-unlike";

/** Several of them are the headings of an alphabetical list. */
const isInitial = (text: string): boolean => /^\p{Lu}$/u.test(text);
const isSentence = (text: string): boolean => wordCount(text) > (/[.?!]$/.test(text) ? 2 : 5);

/** Tells what is odd about a secret, given what the rest of its list is like. */
export function oddityIn(
  list: WordList,
  { columns, unlike }: Reading,
): (entry: Entry) => Oddity | undefined {
  const entries = list.entries.slice(0, 500);
  const most = (passes: (entry: Entry) => unknown): boolean => share(entries, passes) >= 0.5;
  const areSayings =
    most(({ text }) => wordCount(text.replace(BRACKETED, "")) > 2 || /[?!]$/.test(text)) ||
    (most(({ text }) => text.includes(" ")) &&
      share(entries, ({ text }) => SAYING.test(text)) >= 0.15);
  const areTitles = most(({ text }) => isCapitalised(text) && text.includes(" "));
  const isPunctuated = share(entries, ({ text }) => PUNCTUATION.test(text)) > 0.6;
  const mayBePunctuated = (areSayings || areTitles) && !isPunctuated;
  const hasClues = most(({ clue }) => clue);
  const areMisplaced =
    columns.length > 1 &&
    most(({ text, clue }) => isSentence(text) && wordCount(clue ?? "") * 2 < wordCount(text));
  const hasInitials = entries.filter(({ text }) => isInitial(text)).length > 2 && !hasClues;
  return ({ text, clue }) => {
    if (unlike?.has(text) || (hasInitials && isInitial(text))) return "doubt-unlike";
    if (isPlainWord(text)) return;
    if (TWO_SCRIPTS.test(text)) return "doubt-scripts";
    const isExpected = (clue && hasClues) || (areSayings && wordCount(text) <= 16);
    if (isSentence(text.replace(BRACKETED, "")) && (areMisplaced || !isExpected))
      return "doubt-sentence";
    const isSaying = mayBePunctuated && (!hasClues || isCapitalised(text));
    if (SIGN.test(text) || (!isSaying && PUNCTUATION.test(text))) return "doubt-signs";
  };
}

/** Sentences are left out by every mend. Signs end the word, or divide several. */
export function mender(list: WordList, reading: Reading, mend: Mend): Mender {
  const oddityOf = oddityIn(list, reading);
  const cuts = new RegExp(`${SIGN.source}|${PUNCTUATION.source}`, "u");
  return (entry, isStray) => {
    const isSeries = mend === "split" && seriesLength(entry.text) > 0;
    const oddity = isSeries ? "doubt-signs" : isStray ? "doubt-sentence" : oddityOf(entry);
    if (!oddity) return [entry.text];
    if (mend === "skip" || oddity !== "doubt-signs") return [];
    const text = entry.text.replace(BRACKETED, "").replace(/(?<=\p{L})_(?=\p{L})/gu, " ");
    const parts = text.split(cuts).map(cleanText);
    return parts.filter((part) => /\p{L}/u.test(part)).slice(0, mend === "trim" ? 1 : undefined);
  };
}
