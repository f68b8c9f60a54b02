import { firstOffered, say, UI_LANGUAGES, useCatalogue } from "@hangman/messages";
import { BANK_LANGUAGES } from "@hangman/words";
import { changeSettings, chooseBank, currentSettings } from "./settings.ts";

const meta = (name: string): HTMLMetaElement =>
  document.querySelector(`meta[name="${name}"]`) as HTMLMetaElement;

/** By then the screen that waited for the catalogue has been painted. */
const SETTLED_MS = 50;

const fetched = new Map<string, Promise<string>>();
/** The build cuts each catalogue in two, and the menu and a single round need only the first. */
const ALL_STAGES = ["first", "rest"];
let stages = ["first"];
let inUse: { language?: string; stages?: readonly string[] } = {};

async function fetchText(file: string): Promise<string> {
  const response = await fetch(`${meta("catalogues").content}/${file}`).catch(() => undefined);
  const text = response?.ok ? await response.text().catch(() => undefined) : undefined;
  if (text !== undefined) return text;
  fetched.delete(file);
  throw new Error(`${file} could not be loaded.`);
}

function load(file: string): Promise<string> {
  const text = fetched.get(file) ?? fetchText(file);
  fetched.set(file, text);
  return text;
}

function wantedLanguage(): string {
  return firstOffered([currentSettings().ui ?? "", ...navigator.languages], UI_LANGUAGES) ?? "en";
}

async function useWanted(): Promise<void> {
  const wanted = { language: wantedLanguage(), stages };
  const { language } = wanted;
  const texts = await Promise.all(stages.map((stage) => load(`${language}-${stage}.txt`)));
  // The player may have chosen again, or opened a page, while these came.
  if (language !== wantedLanguage() || wanted.stages !== stages) return useWanted();
  inUse = wanted;
  useCatalogue(language, texts);
  document.documentElement.lang = language;
  meta("description").content = say("page-description");
  // A browser is slow to load its plural rules, which would hold up the first screen that counts.
  setTimeout(() => new Intl.PluralRules(language), SETTLED_MS);
}

/** Puts the language that the settings or the browser ask for in use. Draw again afterwards. */
export async function speak(): Promise<void> {
  if (wantedLanguage() !== inUse.language) await useWanted();
}

/** From now on a catalogue includes what only later screens say. */
export async function loadAllMessages(): Promise<void> {
  stages = ALL_STAGES;
  if (inUse.stages !== stages) await useWanted();
}

/** `?ui=de&lang=es` becomes the settings and leaves the address, so that later choices hold. */
export function takeLanguagesFromLink(): void {
  const url = new URL(location.href);
  const take = (name: string, offered: object): string | undefined => {
    const tags = url.searchParams.getAll(name);
    if (tags.length > 0) url.searchParams.delete(name);
    return firstOffered(tags, offered);
  };
  const [ui, lang] = [take("ui", UI_LANGUAGES), take("lang", BANK_LANGUAGES)];
  if (ui) changeSettings({ ui });
  if (lang) chooseBank(lang);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}
