import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { timeLoad, withPage, withSite } from "./browser.ts";
import { tenfoldDictionary } from "./lists.ts";
import { pathOf } from "./prerequisites.ts";
import { amountRow, type Row } from "./rows.ts";
import { median } from "./samples.ts";

export const KEYBOARD = '[aria-label="Letters"]';

const DIST = fileURLToPath(new URL("../../apps/web/dist", import.meta.url));
const MAX_STALL_MS = 100;

function gzippedKilobytes(files: Iterable<string>): number {
  return [...files].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

async function weight(page: Page, url: string): Promise<Row[]> {
  const loaded = new Set<string>();
  page.context().on("request", (request) => {
    if (!request.url().startsWith("http")) return;
    loaded.add(join(DIST, new URL(request.url()).pathname.slice(1) || "index.html"));
  });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Start game" }).click();
  await page.locator(KEYBOARD).waitFor();
  const all = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "hangman.html")
    .map((entry) => join(entry.parentPath, entry.name));
  return [
    amountRow("Loaded before the first round, gzipped", gzippedKilobytes(loaded), "kB", 110),
    amountRow("The whole site, kept later for offline use, gzipped", gzippedKilobytes(all), "kB"),
  ];
}

/** The longest that the page kept a timer waiting, from picking the file to its preview. */
async function longestStall(page: Page, url: string, file: string): Promise<number> {
  await timeLoad(page, `${url}#lists`, "input[type=file]");
  await page.evaluate((preview) => {
    let [last, longest] = [performance.now(), 0];
    const tick = (now = performance.now()): number => {
      [last, longest] = [now, Math.max(longest, now - last)];
      return longest;
    };
    setInterval(tick, 4);
    globalThis.measuring = paintedAt(preview).then(() => tick());
  }, '[aria-label="Taken"]');
  await page.setInputFiles("input[type=file]", file);
  await page.getByRole("heading", { name: /words taken/ }).waitFor();
  return page.evaluate(() => measuring);
}

async function stalls(page: Page, url: string): Promise<Row[]> {
  const files = { "the dictionary": pathOf("wamerican"), "ten times that": tenfoldDictionary() };
  const rows: Row[] = [];
  for (const [name, file] of Object.entries(files)) {
    const times: number[] = [];
    for (let turn = 0; turn < 3; turn++) times.push(await longestStall(page, url, file));
    rows.push(amountRow(`Longest stall while reading ${name}`, median(times), "ms", MAX_STALL_MS));
  }
  return rows;
}

export function benchWeb(): Promise<Row[]> {
  return withSite((url) =>
    withPage(async (page) => [...(await weight(page, url)), ...(await stalls(page, url))]),
  );
}
