import { say } from "@hangman/messages";

/** Scripts type the English ones, whatever the language of the screens. */
const ENGLISH = {
  "typed-undo": /^u(ndo)?$/,
  "typed-no": /^no$/,
  "typed-end": /^end$/,
  "typed-yes": /^y(es)?$/,
};

export function isTyped(line: string, keyword: keyof typeof ENGLISH): boolean {
  const typed = line.trim().toLowerCase().normalize("NFC");
  return ENGLISH[keyword].test(typed) || typed === say(keyword);
}
