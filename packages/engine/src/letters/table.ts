import cldr from "./cldr.json" with { type: "json" };
import { LATIN, type Variants } from "./fold.ts";
import { baseLanguage } from "./languages.ts";

/** As `scripts/derive.ts` writes it. Each part is left out where it says nothing new. */
export interface Row {
  /** With ranges, as in `a-zæøå`. */
  readonly keys?: string;
  /** The language's letters that have a key of their own only when accents are strict. */
  readonly accented?: string;
  /** Pairs: a letter, and then the one that it counts as. */
  readonly variants?: string;
}

export interface Letters {
  readonly keys: string;
  readonly accented: string;
  readonly variants: Variants;
}

const ROWS: Readonly<Record<string, Row>> = cldr.languages;
const known = new Map<Row | undefined, Letters>();

/** Those whose alphabets are known, the most widely taught of each script first. */
export const LANGUAGES: readonly string[] = Object.keys(ROWS);

function expanded(keys: string): string {
  return keys.replace(/(.)-(.)/gu, (_, first: string, last: string) => {
    const [from = 0, to = 0] = [first.codePointAt(0), last.codePointAt(0)];
    return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
  });
}

function variantsIn(pairs: string): Variants {
  return new Map((pairs.match(/../gu) ?? []).map((pair) => [...pair] as [string, string]));
}

/** A language that is not known has a to z. */
export function lettersOf(tag: string): Letters {
  const withScript = tag.split("-").slice(0, 2).join("-");
  const row = ROWS[withScript] ?? ROWS[baseLanguage(tag)];
  const letters = known.get(row) ?? {
    keys: row?.keys ? expanded(row.keys) : LATIN,
    accented: row?.accented ?? "",
    variants: variantsIn(cldr.variants + (row?.variants ?? "")),
  };
  known.set(row, letters);
  return letters;
}
