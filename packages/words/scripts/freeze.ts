import { existsSync, writeFileSync } from "node:fs";
import { dailyFile } from "../src/daily.ts";
import { BANK_LANGUAGES, seededRandom } from "../src/index.ts";
import { asTsv, BANKS, type GradedEntry, readThemes } from "./data.ts";

function dailyList(lang: string): GradedEntry[] {
  const random = seededRandom(`daily-${lang}`);
  return readThemes(lang)
    .filter(({ text, level }) => level !== "hard" && /^\p{L}{5,12}$/u.test(text))
    .map((entry) => ({ entry, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
}

// A list that exists is never written again, as that would change days already played.
for (const lang of Object.keys(BANK_LANGUAGES)) {
  const file = new URL(dailyFile(lang), BANKS);
  if (existsSync(file)) continue;
  const list = dailyList(lang);
  writeFileSync(file, asTsv(list));
  console.log(`${dailyFile(lang)}: ${list.length} entries`);
}
