import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ClassEvent, changeClass, keptClasses } from "@hangman/classroom";
import { exportRounds, memoryJournal } from "@hangman/journal";
import type { Page } from "playwright-core";
import { timeLoad, withPage, withSite } from "./browser.ts";
import { type Row, ratioRow } from "./rows.ts";
import { interleave } from "./samples.ts";
import { newFolder } from "./scratch.ts";

const [PUPILS, WORDS, TURNS] = [30, 12, 9];

const times = <Item>(length: number, make: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => make(at));

const NAMES = times(PUPILS, (at) => `Pupil ${at + 1}`);

/** A homework, and every pupil's result. Each loses one word in five. */
function week(number: number): ClassEvent[] {
  const [id, title, lang] = [`a${number}`, `Week ${number + 1}`, "en"];
  const words = times(
    WORDS,
    (at) => `word${String.fromCharCode(97 + at, 97 + (number % 26), 97 + number / 26)}`,
  );
  const entries = words.map((text) => ({
    text,
    clue: `A sentence that explains ${text}`,
    category: null,
  }));
  const results = NAMES.map((name, pupil): ClassEvent => {
    const marks = words.map((word, at) =>
      (pupil + at + number) % 5 > 0
        ? { word, won: true, misses: 2, points: 4 }
        : { word, won: false, misses: 6, points: 0 },
    );
    const result = { id: `${id}-${pupil}`, assignment: id, title, lang, name, total: WORDS, marks };
    return { type: "result.received", result };
  });
  return [
    { type: "assignment.set", homework: { id, title, lang, entries, rules: {} } },
    ...results,
  ];
}

async function fill(page: Page, url: string, classes: number, weeks: number): Promise<void> {
  const ports = { store: memoryJournal(), now: () => new Date() };
  for (const name of times(classes, (at) => `${at + 1}b`)) {
    const start: ClassEvent[] = [
      { type: "class.named", name },
      { type: "roster.set", names: NAMES },
    ];
    await changeClass(ports, `class-${name}`, ...start, ...times(weeks, week).flat());
  }
  const nothingElse = {
    lists: async () => [],
    keep: async () => {},
    settings: () => ({}),
    changeSettings() {},
  };
  const { lines } = await exportRounds(memoryJournal(), {
    ...nothingElse,
    classes: keptClasses(ports.store),
  });
  const file = join(newFolder(), "classes.jsonl");
  writeFileSync(file, lines.join(""));
  await page.goto(`${url}#data`);
  await page.setInputFiles("input[type=file]", file);
  await page.getByText(`Classes imported: ${classes}`).waitFor({ timeout: 120_000 });
}

async function compare(url: string, small: Page, large: Page): Promise<Row[]> {
  await fill(small, url, 1, 1);
  await fill(large, url, 5, 40);
  const open = (page: Page): Promise<number> =>
    timeLoad(page, `${url}#class-report`, ".register td");
  const taken = await interleave(TURNS, { week: () => open(small), year: () => open(large) });
  return [ratioRow("Loading the class page", taken.year, taken.week, 2)];
}

export function benchClasses(): Promise<Row[]> {
  return withSite((url) => withPage((small) => withPage((large) => compare(url, small, large))));
}
