import { baseLanguage, type Entry, excerpt, InputError } from "@hangman/engine";
import { type LoadBank, readBank } from "./files.ts";
import { BANK_LANGUAGES } from "./languages.ts";

const DAY = 86_400_000;

/** Whether it is a real date, written as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  // Date rolls 30 February over into March, and gives null for what it cannot read at all.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** Days since 1970-01-01, counted in UTC so that no time zone or clock change has a say. */
function dayNumber(date: string): number {
  if (isDate(date)) return Date.parse(`${date}T00:00:00Z`) / DAY;
  throw new InputError("not-a-date", { text: excerpt(date) });
}

/** Each language that has a bank has an edition, which any tag of that language names. */
export function dailyFile(edition: string): string {
  const lang = baseLanguage(edition);
  if (Object.hasOwn(BANK_LANGUAGES, lang)) return lang === "en" ? "daily.tsv" : `daily-${lang}.tsv`;
  throw new InputError("no-daily", { tag: excerpt(edition), known: Object.keys(BANK_LANGUAGES) });
}

/** The days go round the edition's frozen list, which was shuffled once. */
export async function dailyEntry(load: LoadBank, date: string, edition = "en"): Promise<Entry> {
  const day = dayNumber(date);
  const { entries } = await readBank(load, dailyFile(edition));
  const entry = entries.at(day % entries.length);
  if (!entry) throw new Error("The daily list is empty.");
  return entry;
}
