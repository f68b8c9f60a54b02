import { firstOffered, say, UI_LANGUAGES, useCatalogue } from "@hangman/messages";
import { firstBank } from "@hangman/words";
import { isEmbedded } from "../embed/mode.ts";
import { fetchText } from "./fetch-text.ts";
import { changeSettings, chooseBank, currentSettings } from "./settings.ts";

/** Set by the build. */
declare const MESSAGES_FOLDER: string;

/** By then the screen that waited for the catalogue has been painted. */
const SETTLED_MS = 50;

const fetched = new Map<string, string>();
/** The menu and a single round need only the first. `catalogues.ts` says which files it holds. */
const parts = new Set(["first"]);
let inUse = "";

function wantedLanguage(): string {
  return firstOffered([currentSettings().ui ?? "", ...navigator.languages], UI_LANGUAGES) ?? "en";
}

async function load(name: string): Promise<void> {
  fetched.set(name, await fetchText(MESSAGES_FOLDER, name));
}

/** Puts the language that the settings or the browser ask for in use. Draw again afterwards. */
export async function speak(): Promise<void> {
  const language = wantedLanguage();
  const names = [...parts].map((part) => `${language}-${part}`);
  const missing = names.filter((name) => !fetched.has(name));
  // The player may choose again, or open a page, while these come.
  if (missing.length > 0) return Promise.all(missing.map(load)).then(speak);
  if (inUse === names.join()) return;
  inUse = names.join();
  useCatalogue(
    language,
    names.map((name) => fetched.get(name) ?? ""),
  );
  document.documentElement.lang = language;
  document.querySelector("[name=description]")?.setAttribute("content", say("page-description"));
  // A browser is slow to load its plural rules, which would hold up the first screen that counts.
  setTimeout(() => new Intl.PluralRules(language), SETTLED_MS);
}

/** For any screen but the menu and a single round. */
export function loadAllMessages(): Promise<void> {
  parts.add("rest");
  return speak();
}

/** `?ui=de&lang=es` becomes the settings and leaves the address, so that later choices hold. */
export function takeLanguagesFromLink(): void {
  const url = new URL(location.href);
  const take = (name: string): string[] => {
    const tags = url.searchParams.getAll(name);
    if (tags.length > 0) url.searchParams.delete(name);
    return tags;
  };
  const [ui, lang] = [firstOffered(take("ui"), UI_LANGUAGES), firstBank(take("lang"))];
  if (ui) changeSettings({ ui });
  if (lang) chooseBank(lang);
  if (url.href !== location.href && !isEmbedded) history.replaceState(history.state, "", url);
}
