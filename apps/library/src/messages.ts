import type { Notice } from "@hangman/engine";
import { firstOffered, say, useCatalogue } from "@hangman/messages";
import { catalogues } from "~texts";

let spoken: string | undefined;

/** Gives the function that words a notice: in English, if the language has no catalogue. */
export async function loadMessages(lang = "en"): Promise<(notice: Notice) => string> {
  const language = firstOffered([lang], catalogues) ?? "en";
  const { default: text } = await (catalogues[language] ?? catalogues.en)();
  return (notice) => {
    // The apps speak one language at a time, but a program may hold several of these.
    if (spoken !== language) useCatalogue(language, [text]);
    spoken = language;
    return say(notice);
  };
}
