import {
  DEFAULT_SETTINGS,
  inLanguage,
  NO_FILTERS,
  parseSettings,
  type Settings,
} from "@hangman/session";
import { firstBank } from "@hangman/words";
import { isEmbedded } from "../embed/mode.ts";

const KEY = "hangman-settings";

/** Where storage is blocked or full, settings last for this visit. */
let unsaved: string | undefined;
/** Every move asks whether it is to be saved, so the same text is parsed only once. */
let last = { json: "", settings: DEFAULT_SETTINGS };

/** The words are in the browser's language until any settings have been stored. */
const firstJson = (): string => JSON.stringify({ lang: firstBank(navigator.languages) });

function storedJson(): string {
  try {
    return localStorage.getItem(KEY) ?? firstJson();
  } catch {
    return firstJson();
  }
}

export function currentSettings(): Settings {
  const json = unsaved ?? storedJson();
  // No screen here asks for a length.
  if (json !== last.json)
    last = { json, settings: { ...parseSettings(json), asksLength: undefined } };
  return last.settings;
}

function store(json: string): Settings {
  try {
    // Two embeds may differ in language, and neither speaks for the visitor.
    if (!isEmbedded) localStorage.setItem(KEY, json);
    unsaved = isEmbedded ? json : undefined;
  } catch {
    unsaved = json;
  }
  return currentSettings();
}

export function changeSettings(changes: Partial<Settings>): Settings {
  return store(JSON.stringify({ ...currentSettings(), ...changes }));
}

export function chooseBuiltInWords(): Settings {
  return changeSettings({ ...NO_FILTERS, list: undefined });
}

export function chooseBank(lang: string): Settings {
  const settings = currentSettings();
  if (settings.lang === lang && settings.list === undefined) return settings;
  return changeSettings({ ...inLanguage(lang, settings), list: undefined });
}

export function resetSettings(): Settings {
  return store(firstJson());
}
