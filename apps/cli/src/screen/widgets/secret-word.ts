import { say } from "@hangman/messages";
import type { Terminal } from "../device/terminal.ts";
import { askText, type Question } from "./question.ts";

/** A word that is hidden as it is typed, and a clue if Tab ends it. Null after Esc. */
export async function askSecretWord(
  terminal: Terminal,
  question: Question,
): Promise<{ word: string; clue: string } | null> {
  for (let { message } = question; ; message = undefined) {
    const word = await askText(terminal, {
      ...question,
      message,
      hidden: true,
      tab: "key-add-clue",
    });
    if (word === null) return null;
    const clue = word.endsWith("\t") ? await askText(terminal, clueQuestion(question.title)) : "";
    if (clue !== null) return { word, clue };
  }
}

export function clueQuestion(title: string): Question {
  return { title, lines: [say("clue-question")], prompt: say("clue-prompt") };
}
