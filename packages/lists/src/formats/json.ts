import { InputError } from "@hangman/engine";
import { filledCells } from "../cells/cells.ts";
import { nameOf } from "../cells/column-names.ts";
import { checkCells, checkParts } from "../limits.ts";
import type { Grid } from "../types.ts";

type Card = Readonly<Record<string, unknown>>;

const WRAPPER = /^(?:data|lists?|word_?list|items|entries|cards|results)$/i;
/** Stands for what is said beside a list, such as its title. */
const COMMENT = "//";
const MAX_DEPTH = 10;
const MAX_KEYS = 30;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
function textOf(value: unknown, depth = 0): string {
  if (!isNested(value) || depth > MAX_DEPTH) return isNested(value) ? "" : String(value ?? "");
  return filledCells(Object.values(value).map((part) => textOf(part, depth + 1))).join("; ");
}

/** Strings, pairs and objects, at any depth. The key that a list is under is its category. */
function cardsIn(value: unknown, category: string, depth: number, isItem = false): Card[] {
  if (depth > MAX_DEPTH) return [];
  if (!isNested(value)) return [{ word: value, category }];
  if (Array.isArray(value)) {
    if (isItem && value.length === 2 && !value.some(isNested))
      return [{ word: value[0], clue: value[1], category }];
    return value.flatMap((item) => cardsIn(item, category, depth + 1, true));
  }
  const fields = Object.entries(value);
  const isFlat = !fields.some(([, field]) => isNested(field));
  const has = (kind: string, isList: boolean): boolean =>
    fields
      .slice(0, MAX_KEYS)
      .some(([key, field]) => nameOf(key)?.kind === kind && isNested(field) === isList);
  if (isItem && (has("word", false) || (has("clue", false) && !has("word", true)) || isFlat))
    return [{ category, ...value }];
  const name = fields.find(
    ([key, field]) => /^(?:name|title|category|theme|topic)$/i.test(key) && !isNested(field),
  );
  if (isFlat) return fields.map(([word, clue]) => ({ word, clue, category }));
  return fields.flatMap(([key, list]) => {
    if (!isNested(list)) return [{ [COMMENT]: list }];
    const isCard =
      !Array.isArray(list) &&
      Object.keys(list).some((inner) => nameOf(inner)?.kind === "clue") &&
      !Object.values(list).some(isNested);
    if (isCard) return [{ word: key, category, ...list }];
    const isWrapper = WRAPPER.test(key) || /word|category/.test(nameOf(key)?.kind ?? "");
    return cardsIn(
      list,
      !isWrapper ? key : name && depth > 0 ? textOf(name[1]) : category,
      depth + 1,
    );
  });
}

/** Null if the text is not JSON, and does not claim to be. */
export function jsonGrid(commented: string, name: string): Grid | null {
  const text = commented.replace(/^[ \t]{0,40}\/\/.*/gm, "");
  if (!/^\s*[[{]/.test(text)) return null;
  checkParts(text, /[,[{]/);
  let value: { title?: unknown };
  try {
    value = JSON.parse(text);
  } catch {
    if (/\.json$/i.test(name) || /^\s*\[?\s*\{\s*"/.test(text))
      throw new InputError("list-json-damaged");
    return null;
  }
  const all = cardsIn(value, "", 0);
  const cards = all.filter((card) => !(COMMENT in card));
  const keys = [...new Set(cards.flatMap(Object.keys))]
    .slice(0, MAX_KEYS)
    .filter((key) => cards.some((card) => textOf(card[key]) !== ""));
  checkCells(keys.length * cards.length);
  const rows = [keys, ...cards.map((card) => keys.map((key) => textOf(card[key])))];
  const title = typeof value.title === "string" ? value.title : undefined;
  return { rows, header: 0, title, comments: all.map((card) => textOf(card[COMMENT])) };
}
