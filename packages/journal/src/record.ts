import { ARTS, MODES, parseLanguage, type RoundEvent } from "@hangman/engine";

export const FORMAT_VERSION = 1;

export interface JournalRecord {
  readonly v: number;
  /** The event's position in its round, from 0. */
  readonly seq: number;
  /** An ISO 8601 time in UTC. */
  readonly at: string;
  readonly event: RoundEvent;
}

type Check = (value: unknown) => boolean;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// Saved text goes to terminals, so a record that holds a control character is a damaged one.
const text: Check = (value) => typeof value === "string" && !/[^ -~\u00A0-\uFFFF]/.test(value);
const number: Check = (value) => typeof value === "number";
const flag: Check = (value) => typeof value === "boolean";
const texts: Check = (value) => Array.isArray(value) && value.every(text);
const language: Check = (value) => typeof value === "string" && parseLanguage(value) === value;
const time: Check = (value) =>
  typeof value === "string" &&
  /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/.test(value) &&
  !Number.isNaN(Date.parse(value));

function oneOf(...allowed: readonly unknown[]): Check {
  return (value) => allowed.includes(value);
}

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function either(...checks: Check[]): Check {
  return (value) => checks.some((check) => check(value));
}

function fields(checks: Record<string, Check>): Check {
  const pairs = Object.entries(checks);
  return (value) => isObject(value) && pairs.every(([key, check]) => check(value[key]));
}

const alphabet = fields({
  lang: language,
  letters: text,
  folds: (value) => isObject(value) && texts(Object.values(value)),
});

const event = either(
  fields({ type: oneOf("letter.guessed"), letter: text, word: optional(text) }),
  fields({ type: oneOf("answer.tried"), answer: text, word: optional(text) }),
  fields({ type: oneOf("round.conceded") }),
  fields({
    type: oneOf("hint.given"),
    hint: either(
      fields({ kind: oneOf("clue") }),
      fields({ kind: oneOf("advice"), letter: text, chance: number }),
    ),
  }),
  fields({
    type: oneOf("round.started"),
    word: text,
    mode: oneOf(...MODES),
    rules: fields({ maxMisses: number, alphabet, clueShown: optional(flag), evil: optional(flag) }),
    clue: optional(text),
    category: optional(text),
    list: optional(text),
    art: optional(oneOf(...ARTS)),
    rivals: optional(texts),
  }),
);

const record = fields({ v: oneOf(FORMAT_VERSION), seq: Number.isInteger, at: time, event });

/** Checks the shape only. Whether the event could have happened is for the engine to say. */
export function isRecord(value: unknown): value is JournalRecord {
  return record(value);
}

/** Ids name files, so they hold nothing that a path could use. */
export function isRoundId(value: unknown): value is string {
  return typeof value === "string" && /^[a-z0-9][a-z0-9-]{0,63}$/.test(value);
}

/** Sorts by time, as in `20261225-093000-k3x9qa`. */
export function newRoundId(now: Date, random: () => number): string {
  const stamp = now.toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
  const tail = Math.floor(random() * 36 ** 6).toString(36);
  return `${stamp}-${tail.padStart(6, "0")}`;
}

/** One id per date is what makes the daily puzzle one try a day, in every process and tab. */
export function dailyRoundId(date: string): string {
  return `daily-${date}`;
}

export function dailyDateOf(id: string): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? null;
}

export function sameRecord(one: JournalRecord, other: JournalRecord): boolean {
  return one.at === other.at && JSON.stringify(one.event) === JSON.stringify(other.event);
}
