import { BANK_LANGUAGES } from "../src/banks.ts";
import { type Graded, graderFor } from "../src/levels.ts";
import { type BankEntry, readThemes } from "./data.ts";
import { buildDictionary } from "./dictionary.ts";
import { unfitWords } from "./fitness.ts";
import { readScowl } from "./scowl.ts";

/** What being little known adds to a word's score, in misses. */
const STRANGENESS = { uncommon: 1, rare: 7, dictionary: 3 };
/** SCOWL's lists up to this size hold the 11,000 commonest words. */
const COMMON_SIZE = 20;

type Row = BankEntry & Graded;

const asFile = (lines: readonly string[]): string => `${lines.join("\n")}\n`;

function tsv(rows: readonly Row[], peers: readonly Row[], lang: string): string {
  const levelOf = graderFor(peers, lang);
  return asFile(rows.map((row) => [row.text, row.clue, row.category, levelOf(row)].join("\t")));
}

/** The text of every file of banks/ by name, but for the daily list, which is frozen. */
export function deriveBanks(): Map<string, string> {
  const scowl = readScowl(["american"]);
  const isCommon = (word: string): boolean => (scowl.get(word) ?? Infinity) <= COMMON_SIZE;
  const themesOf = (lang: string): Row[] =>
    readThemes(lang).map((entry) => {
      const isUncommon = lang === "en" && !entry.text.split(" ").every(isCommon);
      const unmarked = isUncommon ? STRANGENESS.uncommon : 0;
      return { ...entry, strangeness: entry.rare ? STRANGENESS.rare : unmarked };
    });

  const files = new Map<string, string>();
  for (const lang of Object.keys(BANK_LANGUAGES)) {
    const themes = themesOf(lang);
    files.set(`${lang}.tsv`, tsv(themes, themes, lang));
  }

  const english = themesOf("en");
  const themed = new Set(english.map(({ text }) => text.toLowerCase()));
  const unfit = unfitWords();
  const dictionary = buildDictionary(scowl, themed, unfit).map((entry) => ({
    ...entry,
    strangeness: isCommon(entry.text) ? STRANGENESS.dictionary : STRANGENESS.rare,
  }));
  files.set("en-dictionary.tsv", tsv(dictionary, english, "en"));

  const known = [...readScowl(["american", "british"]).keys()];
  const solverWords = known.filter((word) => !themed.has(word) && !unfit.has(word));
  return files.set("en-solver.txt", asFile(solverWords.sort()));
}
