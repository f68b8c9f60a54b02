import {
  alphabetFor,
  clueParts,
  type Entry,
  type RuleName,
  rulesAt,
  secretOf,
} from "@hangman/engine";
import type { Settings } from "../settings.ts";

const COMMON: readonly RuleName[] = ["misses", "picture", "clues", "pictureClues", "evil"];
// Enough to meet a list's accents, however long it is.
const WORDS_LOOKED_AT = 1_000;

type Rows = ReturnType<typeof rulesAt<"settings">>;

export interface SettingsForm {
  readonly common: Rows;
  readonly folded: Rows;
  /** Whether a folded rule was on at the start, and so must not be out of sight. */
  readonly isUnfolded: boolean;
}

/** Whether each rule that depends on the words could change anything. A bank has no `entries`. */
function applying(lang: string, entries?: readonly Entry[]): Partial<Record<RuleName, boolean>> {
  const texts = entries?.map(({ text }) => text) ?? [];
  const accented = texts.filter((text) => /\P{ASCII}/u.test(text)).slice(0, WORDS_LOOKED_AT);
  const { letters, folds } = alphabetFor(lang, accented);
  return {
    strictAccents:
      alphabetFor(lang, accented, true).letters !== letters ||
      /\p{M}/u.test(Object.keys(folds).join("").normalize("NFD")),
    givesArticles: texts.some((text) => text.match(/[ '’]/) && secretOf(text, lang, true).article),
    inOrder: entries !== undefined,
    pictureClues: entries?.some(({ clue }) => clue && clueParts(clue).picture) ?? true,
  };
}

/**
 * The rules that a settings form shows for some words. One that was on when the form was opened
 * stays, so that it can be turned off, and does not vanish when it is.
 */
export function settingsForm(
  opened: Settings,
  settings: Settings,
  list?: { readonly lang?: string; readonly entries: readonly Entry[] },
): SettingsForm {
  const applies = applying(list?.lang ?? settings.lang, list?.entries);
  const shown = rulesAt("settings").filter(
    ([name]) => applies[name] !== false || opened[name] || settings[name],
  );
  const folded = shown.filter(([name]) => !COMMON.includes(name));
  return {
    common: shown.filter(([name]) => COMMON.includes(name)),
    folded,
    isUnfolded: folded.some(([name]) => opened[name]),
  };
}
