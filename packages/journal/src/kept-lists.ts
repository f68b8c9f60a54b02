import {
  checkedEntry,
  cleanText,
  excerpt,
  InputError,
  parseLanguage,
  ruleSchemas,
  rulesInForce,
  unknownRuleIn,
} from "@hangman/engine";
import * as v from "valibot";
import { isLogId } from "./ids.ts";

const MAX_TITLE_LENGTH = 100;

/** A word list that its owner has named. */
export type KeptList = v.InferOutput<ReturnType<typeof listSchema>>;

/** A function, so that a plain round does not pay for making it. */
function listSchema() {
  const Text = v.nullable(v.string());
  const Entry = v.object({ text: v.string(), clue: Text, category: Text });
  return v.strictObject({
    id: v.custom<string>(isLogId),
    title: v.pipe(v.string(), v.transform(titleOf), v.nonEmpty()),
    lang: v.pipe(
      v.string(),
      v.check((tag) => parseLanguage(tag) !== null),
    ),
    ...ruleSchemas("list"),
    entries: v.pipe(v.array(v.pipe(Entry, v.transform(checkedEntry))), v.nonEmpty(), v.readonly()),
  });
}

export function titleOf(typed: string): string {
  return excerpt(cleanText(typed), MAX_TITLE_LENGTH);
}

/** "Pets (2)", if "Pets" is taken. */
export function freeTitle(title: string, taken: readonly string[]): string {
  let free = title;
  const stem = [...title].slice(0, MAX_TITLE_LENGTH - 10).join("");
  for (let number = 2; taken.includes(free); number += 1) free = `${stem} (${number})`;
  return free;
}

const contentOf = ({ lang, entries, ...list }: KeptList): string =>
  JSON.stringify([
    lang,
    rulesInForce(list),
    entries.map(({ text, clue, category }) => [text, clue, category]),
  ]);

/** The saved list that is the same, or else this one under a name and an id that replace nothing. */
export function placeAmong(saved: readonly KeptList[], list: KeptList): KeptList {
  const content = contentOf(list);
  const isKin = ({ id, title }: KeptList): boolean =>
    id === list.id || title.startsWith(list.title.slice(0, 40));
  const twin = saved.find((other) => isKin(other) && contentOf(other) === content);
  if (twin) return twin;
  let { id } = list;
  for (let number = 2; saved.some((other) => other.id === id); number += 1)
    id = `${list.id.slice(0, 50)}-${number}`;
  return {
    ...list,
    id,
    title: freeTitle(
      list.title,
      saved.map(({ title }) => title),
    ),
  };
}

function checkedList(json: string): v.SafeParseResult<ReturnType<typeof listSchema>> | null {
  try {
    return v.safeParse(listSchema(), JSON.parse(json));
  } catch {
    return null;
  }
}

/** Null if it is damaged, or an entry cannot be played. Throws an InputError for an unknown rule. */
export function parseKeptList(json: string): KeptList | null {
  const list = checkedList(json);
  const unknown = unknownRuleIn(list?.issues);
  if (unknown) throw new InputError(unknown);
  return list?.success ? list.output : null;
}
