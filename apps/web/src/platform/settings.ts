import { MISS_LIMITS, parseLanguage } from "@hangman/engine";
import { DEFAULT_MISSES } from "@hangman/session";
import { LEVELS, type Level } from "@hangman/words";

export const PICTURES = ["gallows", "snowman", "flower", "none"] as const;
export type PictureName = (typeof PICTURES)[number];

export interface Settings {
  readonly lang: string;
  /** The id of one of the player's own lists, which then takes the place of the bank. */
  readonly list?: string;
  readonly category?: string;
  readonly level?: Level;
  readonly shortest?: number;
  readonly longest?: number;
  readonly misses: number | "auto";
  readonly picture: PictureName;
  readonly clues: boolean;
  readonly evil: boolean;
  readonly saves: boolean;
}

const KEY = "hangman-settings";

/** What narrows the words. It is cleared when other words are chosen, which it may not fit. */
export const NO_FILTERS = {
  category: undefined,
  level: undefined,
  shortest: undefined,
  longest: undefined,
} as const;

function fieldsOf(json: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return {};
  }
}

const text = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

const count = (value: unknown, max = Number.POSITIVE_INFINITY): number | undefined =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= max ? Number(value) : undefined;

/** Keeps each setting that makes sense, and takes the default for the others. */
export function parseSettings(json: string): Settings {
  const saved = fieldsOf(json);
  return {
    lang: parseLanguage(text(saved.lang) ?? "") ?? "en",
    list: text(saved.list),
    category: text(saved.category),
    level: LEVELS.find((level) => level === saved.level),
    shortest: count(saved.shortest),
    longest: count(saved.longest),
    misses:
      saved.misses === "auto" ? "auto" : (count(saved.misses, MISS_LIMITS.max) ?? DEFAULT_MISSES),
    picture: PICTURES.find((picture) => picture === saved.picture) ?? "gallows",
    clues: saved.clues === true,
    evil: saved.evil === true,
    saves: saved.saves !== false,
  };
}

/** Where storage is blocked or full, settings last for this visit. */
let unsaved: string | undefined;

export function currentSettings(): Settings {
  try {
    return parseSettings(unsaved ?? localStorage.getItem(KEY) ?? "");
  } catch {
    return parseSettings("");
  }
}

function store(json: string): Settings {
  try {
    localStorage.setItem(KEY, json);
    unsaved = undefined;
  } catch {
    unsaved = json;
  }
  return parseSettings(json);
}

export function changeSettings(changes: Partial<Settings>): Settings {
  return store(JSON.stringify({ ...currentSettings(), ...changes }));
}

export function resetSettings(): Settings {
  return store("{}");
}
