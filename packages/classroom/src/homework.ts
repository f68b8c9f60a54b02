import { makeCode } from "@hangman/challenge";
import type { Homework } from "./events.ts";

/** The challenge code for its link. Throws an InputError if it could not be played. */
export function codeOf(homework: Homework): string {
  const { id, title, lang, entries, rules, box, handIn = box?.address } = homework;
  return makeCode({ assignment: id, title, lang, entries, rules, handIn, isList: true });
}
