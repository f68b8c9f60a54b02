import { cuss } from "cuss";
import { packageFile, wordsOf } from "./data.ts";

/** A word with its regular English endings. Forms that do not exist do no harm. */
export function inflections(word: string): string[] {
  const doubled = /[^aeiou][aeiou][^aeiouwxy]$/.test(word) ? word + word.at(-1) : word;
  const stem = doubled === word ? word.replace(/e$/, "") : doubled;
  const plural = /(s|x|z|ch|sh|o)$/.test(word) ? `${word}es` : `${word}s`;
  const forms = [word, `${word}s`, plural, `${stem}ed`, `${stem}ing`, `${stem}ings`];
  if (word.length > 4) forms.push(`${word}ed`, `${word}ing`, `${word}ly`, `${word}ness`);
  if (word.endsWith("y")) {
    const endings = ["ies", "ied", "ier", "iest", "ily", "iness"];
    forms.push(...endings.map((ending) => word.slice(0, -1) + ending));
  }
  return forms;
}

/** English words that are kept out of a classroom: the public filters', put right by our lists. */
export function unfitWords(): Set<string> {
  const harmless = new Set([...wordsOf("fitness/harmless.txt")].flatMap(inflections));
  const filtered: string[] = [
    ...Object.keys(cuss).filter((word) => cuss[word] !== 0),
    ...JSON.parse(packageFile("naughty-words/en.json")),
  ];
  const unfit = [...filtered, ...wordsOf("fitness/unfit.txt")].flatMap(inflections);
  return new Set(unfit.filter((word) => !harmless.has(word)));
}

export function isFit(text: string, unfit: ReadonlySet<string>): boolean {
  return !text
    .toLowerCase()
    .split(/[^a-z]+/)
    .some((word) => unfit.has(word));
}
