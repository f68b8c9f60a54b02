import type { Synset } from "./wordnet.ts";

export const MAX_CLUE_LENGTH = 80;
const STEM_LENGTH = 5;
const PREFIX = /^(un|in|im|ir|il|dis|mis|non|re|pre|over|under)(?=.{4})/;

/** WordNet's set phrases, in plainer words. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^(of or )?(relating|pertaining) to (?!or )/, "to do with "],
  [/^(marked|characterized) by (?!or )/, "showing "],
  [/^having or showing /, "showing "],
  [/^being (?=\w+ more than)/, ""],
  [/^coming next after (the \S+).* in position$/, "next after $1"],
  [/^informal terms for /, "an informal word for "],
  [/,? etc$/, ""],
];
/** A remark on usage, or so many alternatives that none stands out. */
const NO_CLUE = /^used |( or .*){3}/;

/** Whether an English clue holds the word, or a part or relative of it that gives it away. */
function givesAway(word: string, clue: string): boolean {
  const text = clue.toLowerCase();
  const stems = [word, word.replace(PREFIX, "")].map((form) =>
    form.replace(/(?<=.{3})(e|y|ing|ed|er)$/, "").slice(0, STEM_LENGTH),
  );
  const isKin = (other: string): boolean =>
    stems.some((stem) => other.replace(PREFIX, "").startsWith(stem) || other.startsWith(stem)) ||
    (other.length >= 4 && word.startsWith(other.replace(/(?<=.{4})[ey]$/, "")));
  return text.includes(word) || text.split(/[^a-z]+/).some(isKin);
}

/** A gloss's definition without examples, asides and remarks, if what is left can be a clue. */
export function clueFrom({ gloss, isVerb }: Synset, word: string): string | undefined {
  const [first = ""] = gloss.replace(/ ?\([^)]*\)/g, "").split(/[;:"]/);
  const definition = REWORDINGS.reduce(
    (text, [phrase, plainer]) => text.replace(phrase, plainer),
    first.replace(/\s+/g, " ").replace(/^[ ,]+|[ ,]+$/g, ""),
  );
  const clue = isVerb ? definition.replace(/^(to )?/, "to ") : definition;
  const isUsable =
    clue.length <= MAX_CLUE_LENGTH &&
    /^[a-z][a-z ,'-]+ [a-z'-]+$/i.test(definition) &&
    !NO_CLUE.test(definition) &&
    !givesAway(word, clue);
  return isUsable ? clue : undefined;
}
