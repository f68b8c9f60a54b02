import { excerpt, type MessageId } from "@hangman/engine";
import type { Choices, Doubt } from "./types.ts";

/** A doubt whose message quotes some text of the list. */
export function doubtAbout(text: string, code: MessageId, taken: Choices, other: Choices): Doubt {
  return { code, values: { text: excerpt(text) }, taken, other };
}
