import { categoryOf } from "./categories.ts";
import { clueFrom } from "./clues.ts";
import { type BankEntry, rowsOf, wordsOf } from "./data.ts";
import { isFit } from "./fitness.ts";
import { readWordNet, type Sense } from "./wordnet.ts";

const MAX_SCOWL_SIZE = 35;
const BASE_FORM = /^[a-z]{3,15}$/;

/** WordNet's first sense is often not the everyday one, so a sense must stand alone or well ahead. */
function clearSense(senses: readonly Sense[]): Sense | undefined {
  const [best, ...others] = senses.toSorted((a, b) => b.uses - a.uses || a.rank - b.rank);
  if (!best) return undefined;
  const otherUses = others.reduce((sum, { uses }) => sum + uses, 0);
  return others.length <= 2 || (best.uses >= 2 && best.uses >= otherUses) ? best : undefined;
}

/** Common base forms beyond the themes, in alphabetical order. */
export function buildDictionary(
  scowl: ReadonlyMap<string, number>,
  themed: ReadonlySet<string>,
  unfit: ReadonlySet<string>,
): BankEntry[] {
  const wordNet = readWordNet();
  const dropped = wordsOf("dictionary/dropped.txt");
  const corrections = new Map(rowsOf("dictionary/clues.txt").map(([text, ...row]) => [text, row]));

  function entryFor(text: string): BankEntry[] {
    const synset = clearSense(wordNet.senses.get(text) ?? [])?.synset;
    const [
      clue = synset && clueFrom(synset.gloss, text),
      category = synset && categoryOf(synset, wordNet),
    ] = corrections.get(text) ?? [];
    return clue && category && isFit(`${text} ${clue}`, unfit) ? [{ text, clue, category }] : [];
  }

  return [...scowl]
    .filter(([word, size]) => size <= MAX_SCOWL_SIZE && BASE_FORM.test(word))
    .map(([word]) => word)
    .filter((word) => !themed.has(word) && !dropped.has(word))
    .sort()
    .flatMap(entryFor);
}
