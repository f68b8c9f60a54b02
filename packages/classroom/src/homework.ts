import { makeCode } from "@hangman/challenge";
import type { Homework } from "./events.ts";

/** The challenge code for its link. Throws an InputError if it could not be played. */
export function codeOf({ id, title, lang, entries, rules }: Homework): string {
  return makeCode({ assignment: id, title, lang, entries, rules, isList: true });
}
