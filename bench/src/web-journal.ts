import type { Page } from "playwright-core";
import { timeLoad, withPage, withSite } from "./browser.ts";
import { count, duration, type Row, ratioRow } from "./rows.ts";
import { interleave } from "./samples.ts";
import { exportFile } from "./saved-rounds.ts";
import { KEYBOARD } from "./web.ts";

const ROUNDS = 10_000;
const TURNS = 9;

async function timeImport(page: Page, url: string, file: string): Promise<number> {
  await page.goto(`${url}#data`);
  const start = performance.now();
  await page.setInputFiles("input[type=file]", file);
  await page.getByText(`Rounds imported: ${ROUNDS} new`).waitFor({ timeout: 600_000 });
  return performance.now() - start;
}

async function compare(url: string, empty: Page, full: Page): Promise<Row[]> {
  const imported = await timeImport(full, url, await exportFile(ROUNDS));
  const round = (page: Page): Promise<number> => timeLoad(page, `${url}#round`, KEYBOARD);
  const stats = (page: Page): Promise<number> => timeLoad(page, `${url}#statistics`, "dl.figures");
  const times = await interleave(TURNS, {
    startNone: () => round(empty),
    start: () => round(full),
    statsNone: () => stats(empty),
    stats: () => stats(full),
  });
  return [
    ratioRow("Loading the page to a new round", times.start, times.startNone),
    ratioRow("Loading the page to the statistics", times.stats, times.statsNone),
    { what: `Import of ${count(ROUNDS)} rounds, once`, measured: duration(imported) },
  ];
}

export function benchWebJournal(): Promise<Row[]> {
  return withSite((url) => withPage((empty) => withPage((full) => compare(url, empty, full))));
}
