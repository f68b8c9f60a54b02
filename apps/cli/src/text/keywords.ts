import { say } from "@hangman/messages";

/** Scripts type the English ones, whatever the language of the screens. */
const ENGLISH = {
  "typed-undo": /^u(ndo)?$/,
  "typed-no": /^no$/,
  "typed-end": /^end$/,
  "typed-yes": /^y(es)?$/,
};

const bare = (text: string): string => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

export function isTyped(line: string, keyword: keyof typeof ENGLISH): boolean {
  const typed = bare(line.trim());
  return ENGLISH[keyword].test(typed) || typed === bare(say(keyword));
}
