import { BRITISH_FILE } from "../src/british.ts";
import { BANK_LANGUAGES } from "../src/languages.ts";
import type { Level } from "../src/levels.ts";
import { PART_SIZE, partHolding } from "../src/parts.ts";
import { picturesFile } from "../src/pictures.ts";
import { asFile, asTsv, readThemes, rowsOf } from "./data.ts";
import { buildDictionary } from "./dictionary.ts";
import { unfitWords } from "./fitness.ts";
import { readScowl } from "./scowl.ts";

/** SCOWL's lists up to this size hold the 11,000 commonest words. */
const COMMON_SIZE = 20;

/** The text of every file of banks/ by path, but for the daily lists, which are frozen. */
export function deriveBanks(): Map<string, string> {
  const files = new Map<string, string>();
  for (const lang of Object.keys(BANK_LANGUAGES)) {
    const themes = readThemes(lang);
    for (let row = 0; row < themes.length; row += PART_SIZE) {
      files.set(partHolding(lang, row), asTsv(themes.slice(row, row + PART_SIZE)));
    }
    const pictured = themes.flatMap((it) => (it.picture ? { ...it, clue: it.picture } : []));
    files.set(picturesFile(lang), asTsv(pictured));
  }
  files.set(BRITISH_FILE, asFile(rowsOf("british.txt").map((pair) => pair.join("\t"))));

  const scowl = readScowl(["american"]);
  // Never easy: SCOWL counts what adults write, which does not tell what a beginner knows.
  const levelOf = (word: string): Level =>
    (scowl.get(word) ?? Infinity) <= COMMON_SIZE ? "normal" : "hard";
  const themed = new Set(readThemes("en").map(({ text }) => text.toLowerCase()));
  const unfit = unfitWords();
  const dictionary = buildDictionary(scowl, themed, unfit).map((entry) => ({
    ...entry,
    level: levelOf(entry.text),
  }));
  files.set("en-dictionary.tsv", asTsv(dictionary));

  const known = [...readScowl(["american", "british"]).keys()];
  const solverWords = known.filter((word) => !themed.has(word) && !unfit.has(word));
  return files.set("en-solver.txt", asFile(solverWords.sort()));
}

/** The text of src/sizes.ts. */
export function deriveSizes(): string {
  return asFile([
    "// Written by `pnpm --filter @hangman/words derive`.",
    "",
    "/** How many themed words each language has. */",
    "export const THEMED_WORDS: Readonly<Record<string, number>> = {",
    ...Object.keys(BANK_LANGUAGES).map((lang) => `  ${lang}: ${readThemes(lang).length},`),
    "};",
  ]);
}
