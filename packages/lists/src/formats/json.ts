import { InputError } from "@hangman/engine";
import { nameOf } from "../cells/column-names.ts";
import { checkCells, checkParts } from "../limits.ts";
import type { Grid } from "../types.ts";

type Card = Readonly<Record<string, unknown>>;

const WRAPPER = /^(?:data|lists?|word_?list|items|entries|cards|results)$/i;
const MAX_DEPTH = 10;
const MAX_KEYS = 30;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const textOf = (value: unknown): string =>
  Array.isArray(value)
    ? value.filter((part) => !isNested(part)).join("; ")
    : isNested(value)
      ? ""
      : String(value ?? "");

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
  const has = (kind: string, isList: boolean): boolean =>
    fields
      .slice(0, MAX_KEYS)
      .some(([key, field]) => nameOf(key)?.kind === kind && isNested(field) === isList);
  if (
    isItem &&
    (has("word", false) ||
      (has("clue", false) && !has("word", true)) ||
      !fields.some(([, field]) => isNested(field)))
  )
    return [{ category, ...value }];
  const lists = fields.filter(([, field]) => isNested(field));
  const name = fields.find(
    ([key, field]) => /^(?:name|title|category|theme|topic)$/i.test(key) && !isNested(field),
  );
  if (lists.length === 0) return fields.map(([word, clue]) => ({ word, clue, category }));
  return lists.flatMap(([key, list]) => {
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
export function jsonGrid(commented: string, extension: string): Grid | null {
  const text = commented.replace(/^[ \t]{0,40}\/\/.*/gm, "");
  if (!/^\s*[[{]/.test(text)) return null;
  checkParts(text, /[,[{]/);
  let value: { title?: unknown };
  try {
    value = JSON.parse(text);
  } catch {
    if (extension === "json" || /^\s*\[?\s*\{\s*"/.test(text))
      throw new InputError("list-json-damaged");
    return null;
  }
  const cards = cardsIn(value, "", 0);
  const keys = [...new Set(cards.flatMap(Object.keys))]
    .slice(0, MAX_KEYS)
    .filter((key) => cards.some((card) => textOf(card[key]) !== ""));
  checkCells(keys.length * cards.length);
  const rows = [keys, ...cards.map((card) => keys.map((key) => textOf(card[key])))];
  return { rows, header: 0, title: typeof value.title === "string" ? value.title : undefined };
}
