import { noticeOf } from "@hangman/engine";
import { say } from "./src/index.ts";

/** For tests: the sentence that an action is refused with, or else what it gives. */
export function refusal(action) {
  try {
    return action();
  } catch (error) {
    return say(noticeOf(error));
  }
}
