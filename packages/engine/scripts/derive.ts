// Writes src/letters/cldr.json from CLDR's exemplar letters, and from the collation in this Node.
// The result is committed, so that no round depends on the Node or browser that plays it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fold, LATIN, LIGATURES } from "../src/letters/fold.ts";
import type { Row } from "../src/letters/table.ts";
import { isLetter, whyUnplayable } from "../src/word.ts";
import { CHOSEN_KEYS } from "./chosen-keys.ts";

/** A foreign word borrows the first keyboard that has its letters, and a tie in a guess goes to the first. */
const FIRST = "en fr de es it pt nl pl ru uk el hi ar fa he ja bn am".split(" ");
const OTHER_SCRIPTS = ["az-Cyrl", "bs-Cyrl", "sr-Latn", "uz-Cyrl", "kk-Arab", "pa-Arab"];
/** Forms that keyboards mix up, and old kana, which no collation joins. */
const OWN_VARIANTS: Readonly<Record<string, string>> = {
  ar: "یيکك",
  fa: "يیىیكک",
  ur: "يیكک",
  ja: "ゐいゑえ",
};
/** Latin, Greek, Cyrillic, Armenian, Hebrew and hiragana. */
const BLOCKS = [
  [0xdf, 0x24f],
  [0x370, 0x5f4],
  [0x1e00, 0x1fff],
  [0x3041, 0x3096],
];

const pathTo = (file: string): URL => new URL(`../node_modules/${file}`, import.meta.url);
const json = <Shape>(file: string): Shape => JSON.parse(readFileSync(pathTo(file), "utf8"));
const isSmallLetter = (text: string): boolean => isLetter(text) && text.toLowerCase() === text;

const CANDIDATES = BLOCKS.flatMap(([from = 0, to = 0]) =>
  Array.from({ length: to - from + 1 }, (_, step) => String.fromCodePoint(from + step)),
).filter((letter) => isSmallLetter(letter) && letter.normalize("NFC") === letter);

/** CLDR writes letters that sort alike without a space between them. */
function groupsIn(set = ""): string[][] {
  const groups = set.replace(/\\u[\dA-F]{4}|\{.*?\}|[[\]]/g, "").split(" ");
  return groups.map((group) => [...group].filter(isSmallLetter)).filter(({ length }) => length > 0);
}

function keyAlike(letter: string, keys: string, collator: Intl.Collator): string | undefined {
  return [...keys].find((key) => collator.compare(letter, key) === 0);
}

/** Keeps only the pairs that `fold` would not find by itself. */
function needed(
  pairs: [string, string | undefined][],
  keys: string,
  given: Map<string, string>,
): string {
  let kept = "";
  for (const [letter, key] of pairs) {
    if (!key || keys.includes(letter) || fold(letter, keys, given) === key) continue;
    given.set(letter, key);
    kept += letter + key;
  }
  return kept;
}

function latinKeys(letters: readonly string[], collator: Intl.Collator): string {
  let keys = LATIN;
  for (const letter of letters) {
    const isLigature = collator.compare(letter, LIGATURES[letter] ?? "") === 0;
    if (!keyAlike(letter, keys, collator) && !isLigature) keys += letter;
  }
  return keys === LATIN ? keys : [...keys].sort(collator.compare).join("");
}

/** One key for each group. One that is in no index, and only adds a mark to another, needs none. */
function groupedKeys(groups: readonly string[][], index: string): string {
  const heads = groups.map(
    (group) => group.find((letter) => index.includes(letter)) ?? group[0] ?? "",
  );
  const isMarked = (key: string): boolean =>
    key.normalize("NFD") !== key && heads.includes(key.normalize("NFD")[0] ?? "");
  return heads.filter((key) => index === "" || index.includes(key) || !isMarked(key)).join("");
}

function ranged(keys: string): string {
  const codes = [...keys].map((key) => key.codePointAt(0) ?? 0);
  const isInside = (at: number): boolean =>
    codes[at - 1] === (codes[at] ?? 0) - 1 && codes[at + 1] === (codes[at] ?? 0) + 1;
  return [...keys]
    .map((key, at) => (isInside(at) ? "-" : key))
    .join("")
    .replace(/-+/g, "-");
}

const root = new Intl.Collator("en", { sensitivity: "base" });
const ROOT_KEYS = `${LATIN}${CHOSEN_KEYS.el}${CHOSEN_KEYS.ru}і${CHOSEN_KEYS.ja}כמנפצ`;
const shared = new Map<string, string>();
const variants = needed(
  CANDIDATES.map((letter) => [letter, keyAlike(letter, ROOT_KEYS, root)]),
  ROOT_KEYS,
  shared,
);

function rowFor(tag: string): Row | null {
  const file = `cldr-misc-full/main/${tag}/characters.json`;
  if (!existsSync(pathTo(file))) return null;
  const { main } = json<{ main: Record<string, { characters: Record<string, string> }> }>(file);
  const { exemplarCharacters, index } = main[tag]?.characters ?? {};
  const groups = groupsIn(exemplarCharacters).filter(([letter = ""]) => !whyUnplayable(letter));
  const letters = groups.flat();
  const collator = new Intl.Collator([tag, "en"], { sensitivity: "base" });
  const chosen = CHOSEN_KEYS[tag.toLowerCase()];
  if (letters.length === 0) return null;
  const isLatin = letters.some((letter) => LATIN.includes(letter));
  const keys =
    chosen ??
    (isLatin ? latinKeys(letters, collator) : groupedKeys(groups, index?.toLowerCase() ?? ""));
  const pairs: [string, string | undefined][] = [
    ...(OWN_VARIANTS[tag]?.match(/../gu) ?? []).map((pair) => [...pair] as [string, string]),
    ...(chosen || isLatin
      ? CANDIDATES.map((letter): [string, string | undefined] => [
          letter,
          keyAlike(letter, keys, collator),
        ])
      : groups.flatMap((group) =>
          group.map((letter): [string, string | undefined] => [
            letter,
            group.find((key) => keys.includes(key)),
          ]),
        )),
  ];
  const isAccented = (letter: string): boolean =>
    letter in LIGATURES || letter.normalize("NFD") !== letter;
  const accented = letters.filter(
    (letter) => !keys.includes(letter) && isAccented(letter) && !/[ァ-ヶ]/.test(letter),
  );
  return {
    keys: keys === LATIN ? undefined : ranged(keys),
    accented: accented.join("") || undefined,
    variants: needed(pairs, keys, new Map(shared)) || undefined,
  };
}

const covered = Object.keys(
  json<{ effectiveCoverageLevels: object }>("cldr-core/coverageLevels.json")
    .effectiveCoverageLevels,
);
const chosenTags = Object.keys(CHOSEN_KEYS).filter((tag) => !tag.includes("-"));
const tags = new Set([
  ...FIRST,
  ...chosenTags,
  ...covered.filter((tag) => !tag.includes("-")),
  ...OTHER_SCRIPTS,
]);
const rows = [...tags].flatMap((tag) => {
  const row = JSON.stringify(rowFor(tag));
  return row === "null" || (row === "{}" && tag !== "en") ? [] : `    "${tag}": ${row}`;
});
writeFileSync(
  new URL("../src/letters/cldr.json", import.meta.url),
  `{\n  "variants": "${variants}",\n  "languages": {\n${rows.join(",\n")}\n  }\n}\n`,
);
