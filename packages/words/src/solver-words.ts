import { BRITISH, speltFor } from "./british.ts";
import type { LoadBank } from "./files.ts";
import { bankLanguage } from "./languages.ts";
import { readThemes } from "./parts.ts";

/** Every word that the solver knows in a language, each once. */
export async function solverWords(load: LoadBank, tag: string): Promise<string[]> {
  const lang = bankLanguage(tag);
  // The English list holds the dictionary's words, which saves reading their clues.
  const [themes, more] = await Promise.all([
    readThemes(speltFor(tag, load), lang),
    lang === "en" ? load("en-solver.txt") : "",
  ]);
  const words = themes.entries.map(({ text }) => text).concat(more.match(/[a-z]+/g) ?? []);
  // It also holds the British spellings of the themes' words.
  return tag === BRITISH ? [...new Set(words)] : words;
}
