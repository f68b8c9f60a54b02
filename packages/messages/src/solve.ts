import { say } from "./say.ts";

const MAX_NAMED = 40;

/** The words that fit a pattern, as one sentence. Empty if there is none. */
export function fittingWords(words: readonly string[]): string {
  if (words.length === 0) return "";
  const named = words.slice(0, MAX_NAMED);
  const more = words.length - named.length;
  return say(more > 0 ? "solve-some-words" : "solve-words", { words: named, more });
}
