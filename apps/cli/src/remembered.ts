import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Notice, notice, noticeOf, rulesAt } from "@hangman/engine";
import { type Settings, whyNothingToDeal } from "@hangman/session";
import type { OptionName, Options } from "./arguments/options.ts";
import type { LocalGame } from "./local-game.ts";
import { homeFolder } from "./storage/ports.ts";
import { savedOptions, saveOptions } from "./storage/saved-options.ts";

type Name = keyof Settings;

const OWN_WORDS = ["word", "words", "code", "practice"] as const;

/** What the full screen remembers, each with the options that take its place for one run. */
const GIVES_WAY_TO: Partial<Record<Name, readonly OptionName[]>> = {
  ...Object.fromEntries(rulesAt("settings").map(([name, { option }]) => [name, [option]])),
  ui: ["ui"],
  lang: ["word", "words", "lang"],
  list: [...OWN_WORDS, "lang"],
  category: [...OWN_WORDS, "lang", "category"],
  level: [...OWN_WORDS, "level"],
  shortest: [...OWN_WORDS, "length"],
  longest: [...OWN_WORDS, "length"],
  asksLength: [...OWN_WORDS, "length"],
  evil: ["word", "code", "practice", "evil"],
};

const NAMES = Object.keys(GIVES_WAY_TO) as Name[];
const WORD_CHOICE = ["lang", "list", "category", "level", "shortest", "longest"] as const;

function only(names: readonly Name[], settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(names.map((name) => [name, settings[name]]));
}

/** The saved options that this command line leaves standing. A file that cannot be read has none. */
export async function recall(options: Options): Promise<Partial<Settings>> {
  if (options["no-save"]) return {};
  try {
    const saved = savedOptions(await homeFolder());
    const stands = (name: Name): boolean =>
      name in saved && !GIVES_WAY_TO[name]?.some((option) => option in options);
    return only(NAMES.filter(stands), saved);
  } catch {
    return {};
  }
}

/** A saved list may be gone, or a saved category may have no word of the length now asked for. */
export async function restore(game: LocalGame, saved: Partial<Settings>): Promise<void> {
  const settings = { ...game.settings, ...saved };
  const problem =
    WORD_CHOICE.some((name) => name in saved) &&
    (await whyNothingToDeal(game.ports, { ...settings, practice: undefined }));
  game.settings = problem ? { ...settings, ...only(WORD_CHOICE, game.settings) } : settings;
  if (problem) game.warn(notice("options-set-aside", { problem }));
}

/** Saves only what the player has just changed, and so nothing from the command line. */
export async function remember(
  options: Options,
  before: Settings,
  after: Settings,
): Promise<Notice | null> {
  const names = NAMES.filter((name) => before[name] !== after[name]);
  if (options["no-save"] || names.length === 0) return null;
  const { list, lang } = after;
  const hasOtherWords = names.includes("list") || names.includes("lang");
  // A category belongs to its words, and those of the command line will be gone next time.
  const isBorrowed = list === undefined ? lang === options.lang : list === options.words;
  const changes = {
    ...only(isBorrowed ? names.filter((name) => name !== "category") : names, after),
    ...(hasOtherWords && { category: undefined, shortest: undefined, longest: undefined }),
    // They may be the locale's, which an export does not carry.
    ...(names.includes("category") && !isBorrowed && list === undefined && { lang }),
    // The next run may start in another folder.
    ...(names.includes("list") && list && existsSync(list) && { list: resolve(list) }),
  };
  try {
    saveOptions(await homeFolder(), changes);
    return null;
  } catch (error) {
    return notice("options-not-saved", { problem: noticeOf(error) });
  }
}
