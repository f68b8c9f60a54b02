import { baseLanguage, LANGUAGES } from "@hangman/engine";
import { say, uiLanguage } from "@hangman/messages";
import { BANKS } from "@hangman/words";
import type { ListInfo } from "../platform/list-store.ts";
import type { Option } from "./fields.tsx";

/** For the names of categories and lists, which are data and so not in the catalogue. */
export const capitalised = (text: string): string => text.replace(/^./u, (it) => it.toUpperCase());

export const numberOptions = (numbers: readonly number[]): Option<number>[] =>
  numbers.map((number) => [number, String(number)]);

export const listOptions = (lists: readonly ListInfo[]): Option<string>[] =>
  lists.map(({ id, title }) => [id, say("settings-own-list", { title })]);

export const BANK_OPTIONS: readonly Option<string>[] = Object.entries(BANKS);

/** A bank goes by its own name, and any other language by its name in the screens' language. */
export const languageName = (tag: string): string =>
  BANK_OPTIONS.find(([bank]) => bank === tag)?.[1] ??
  new Intl.DisplayNames(uiLanguage(), { type: "language" }).of(tag) ??
  tag;

const alphabets = new Map<string, readonly Option<string>[]>();

/** The browser's languages, those with a bank, and then every other that has a name here. */
export function alphabetOptions(current: string): readonly Option<string>[] {
  const ui = uiLanguage();
  const named = (tag: string): Option<string> => [tag, languageName(tag)];
  // A form asks at every key, and naming so many is slow.
  const all =
    alphabets.get(ui) ??
    LANGUAGES.map((tag) => named(Intl.getCanonicalLocales(tag).join()))
      .filter(([tag, name]) => name !== tag && !name.startsWith(`${baseLanguage(tag)} (`))
      .sort(([, one], [, other]) => one.localeCompare(other, ui));
  alphabets.set(ui, all);
  const own = [ui, ...navigator.languages]
    .map(baseLanguage)
    .filter((tag) => LANGUAGES.includes(tag));
  const options = new Map([...own.map(named), ...BANK_OPTIONS, ...all]);
  return [...(options.has(current) ? [] : [named(current)]), ...options];
}
