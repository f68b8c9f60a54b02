export const MAX_CLUE_LENGTH = 80;
const STEM_LENGTH = 5;
const PREFIX = /^(un|in|im|ir|il|dis|mis|non|re|pre|over|under)(?=.{4})/;

/** Whether an English clue holds the word, or a part or relative of it that gives it away. */
export function givesAway(word: string, clue: string): boolean {
  const text = clue.toLowerCase();
  const stems = [word, word.replace(PREFIX, "")].map((form) =>
    form.replace(/(?<=.{3})(e|y|ing|ed|er)$/, "").slice(0, STEM_LENGTH),
  );
  const isKin = (other: string): boolean =>
    stems.some((stem) => other.replace(PREFIX, "").startsWith(stem) || other.startsWith(stem)) ||
    (other.length >= 4 && word.startsWith(other.replace(/(?<=.{4})[ey]$/, "")));
  return text.includes(word) || text.split(/[^a-z]+/).some(isKin);
}

/** The first part of a WordNet gloss that can serve as a clue, without examples and asides. */
export function clueFrom(gloss: string, word: string): string | undefined {
  const [definition = ""] = gloss.split(/[;:]? *"/);
  const parts = definition
    .replace(/ ?\([^)]*\)/g, "")
    .split(";")
    .map((part) => part.replace(/\s+/g, " ").replace(/^[ ,:]+|[ ,:]+$/g, ""));
  // Later parts of a noun's gloss are mostly remarks, such as "used in soups".
  const [first = ""] = parts;
  const isUsable =
    first.length <= MAX_CLUE_LENGTH &&
    /^[a-z][a-z ,'-]+ [a-z'-]+$/i.test(first) &&
    !givesAway(word, first);
  return isUsable ? first.charAt(0).toUpperCase() + first.slice(1) : undefined;
}
