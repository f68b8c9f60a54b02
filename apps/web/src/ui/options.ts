import { LANGUAGES } from "@hangman/engine";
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

/** The languages with a bank, and then those that only have an alphabet. */
export function alphabetOptions(): readonly Option<string>[] {
  const ui = uiLanguage();
  // A form asks at every key, and naming so many is slow.
  const options = alphabets.get(ui) ?? [
    ...BANK_OPTIONS,
    ...LANGUAGES.filter((tag) => !(tag in BANKS))
      .map((tag): Option<string> => [Intl.getCanonicalLocales(tag).join(), languageName(tag)])
      .sort(([, one], [, other]) => one.localeCompare(other, ui)),
  ];
  alphabets.set(ui, options);
  return options;
}
