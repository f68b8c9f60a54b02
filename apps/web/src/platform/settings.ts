import { DEFAULT_SETTINGS, NO_FILTERS, parseSettings, type Settings } from "@hangman/session";

const KEY = "hangman-settings";

/** Where storage is blocked or full, settings last for this visit. */
let unsaved: string | undefined;
/** Every move asks whether it is to be saved, so the same text is parsed only once. */
let last = { json: "", settings: DEFAULT_SETTINGS };

function storedJson(): string {
  try {
    return unsaved ?? localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function currentSettings(): Settings {
  const json = storedJson();
  // No screen here asks for a length.
  if (json !== last.json)
    last = { json, settings: { ...parseSettings(json), asksLength: undefined } };
  return last.settings;
}

function store(json: string): Settings {
  try {
    localStorage.setItem(KEY, json);
    unsaved = undefined;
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

export function resetSettings(): Settings {
  return store("{}");
}
