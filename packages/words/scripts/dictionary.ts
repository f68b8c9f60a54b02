import { categoryOf } from "./categories.ts";
import { clueFrom } from "./clues.ts";
import { type BankEntry, rowsOf, wordsOf } from "./data.ts";
import { inflections, isFit } from "./fitness.ts";
import { readWordNet, type Sense, type WordNet } from "./wordnet.ts";

const MAX_SCOWL_SIZE = 40;
const PLAYABLE = /^[a-z]{3,15}$/;

/** WordNet's first sense is often not the everyday one, so a sense must have few rivals or lead. */
function clearSense(senses: readonly Sense[]): Sense | undefined {
  const [best, ...others] = senses.toSorted((a, b) => b.uses - a.uses || a.rank - b.rank);
  if (!best || best.synset.usages.length > 0) return undefined;
  const otherUses = others.reduce((sum, { uses }) => sum + uses, 0);
  return others.length <= 2 || (best.uses >= 2 && best.uses >= otherUses) ? best : undefined;
}

/** Words such as "rotated", "meshing" and "arms", which WordNet lists beside their base forms. */
function inflectedForms({ senses }: WordNet): Set<string> {
  const forms = [...senses.keys()].flatMap((word) => inflections(word).slice(1));
  return new Set(forms.filter((form) => /(ed|ing|[^s]s)$/.test(form)));
}

/** Common base forms beyond the themes, in alphabetical order. */
export function buildDictionary(
  scowl: ReadonlyMap<string, number>,
  themed: ReadonlySet<string>,
  unfit: ReadonlySet<string>,
): BankEntry[] {
  const wordNet = readWordNet();
  const skipped = new Set([...themed, ...wordsOf("dictionary/dropped.txt")]);
  const inflected = inflectedForms(wordNet);
  const corrections = new Map(rowsOf("dictionary/clues.txt").map(([text, ...row]) => [text, row]));
  const isCommon = (word: string): boolean => (scowl.get(word) ?? Infinity) <= MAX_SCOWL_SIZE;
  const isPlain = (clue: string): boolean => (clue.match(/\b[a-z]{4,}/g) ?? []).every(isCommon);

  function entryFor(text: string): BankEntry[] {
    const synset = clearSense(wordNet.senses.get(text) ?? [])?.synset;
    const gloss = synset && clueFrom(synset, text);
    const [
      clue = gloss && isPlain(gloss) ? capitalised(gloss) : undefined,
      category = synset && categoryOf(synset, wordNet),
    ] = corrections.get(text) ?? [];
    return clue && category && isFit(`${text} ${clue}`, unfit) ? [{ text, clue, category }] : [];
  }

  return [...scowl.keys()]
    .filter((word) => isCommon(word) && PLAYABLE.test(word) && !skipped.has(word))
    .filter((word) => corrections.has(word) || !inflected.has(word))
    .sort()
    .flatMap(entryFor);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
