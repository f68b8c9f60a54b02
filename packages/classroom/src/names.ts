import { cleanText } from "@hangman/engine";

/** Letters that Unicode does not split into a plain one and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  ...{ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" },
};

function wordsOf(name: string): string[] {
  const plain = name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter);
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [plain];
}

/** Equal for names that differ only in case, accents or spacing. */
export const nameKey = (name: string): string => wordsOf(name).join("");

/** From the strictest on, so that a roster's José and Jose stay two pupils. */
const LIKENESSES: readonly ((name: string) => string)[] = [
  (name) => cleanText(name).toLowerCase(),
  nameKey,
  (name) => wordsOf(name).sort().join(" "),
  (name) => nameKey(name.replace(/[äöü]/gi, "$&e")),
];

/** Gives the one name of a roster that a typed name stands for, if there is one. */
export function rosterMatcher(roster: readonly string[]): (typed: string) => string | undefined {
  const keyed = LIKENESSES.map((keyOf) => ({ keyOf, keys: roster.map(keyOf) }));
  return (typed) => {
    for (const { keyOf, keys } of keyed) {
      const key = keyOf(typed);
      const at = keys.indexOf(key);
      if (at >= 0) return at === keys.lastIndexOf(key) ? roster[at] : undefined;
    }
    return undefined;
  };
}

/** The pupils who have each word of a typed name, such as "Ann Lee" for "ann". */
export function likelyPupils(typed: string, roster: readonly string[]): string[] {
  const words = wordsOf(typed);
  return roster.filter((name) =>
    words.every((word) => wordsOf(name).some((own) => own.startsWith(word))),
  );
}
