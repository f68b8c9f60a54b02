import type { Page } from "playwright-core";
import { timeLoad, withPage, withSite } from "./browser.ts";
import { type Row, ratioRow } from "./rows.ts";
import { percentile } from "./samples.ts";
import { KEYBOARD } from "./web.ts";

const ROUNDS = 20;
// One fewer than it takes to lose. Hits and misses are both common among them.
const GUESSES = "etsam";
const MS_BETWEEN_KEYS = 250;

/** The least that a page can do, if it saves a guess before it shows it. */
const BARE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<script>
  const opening = indexedDB.open("bare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("keys", { autoIncrement: true });
  opening.onsuccess = () => {
    document.body.innerHTML = '<h1 aria-label="Letters">Letters: </h1>';
  };
  onkeydown = ({ key }) => {
    const writing = opening.result.transaction("keys", "readwrite");
    writing.objectStore("keys").add({ key });
    writing.oncomplete = () => {
      const letter = Object.assign(document.createElement("b"), { textContent: key });
      letter.setAttribute("aria-label", key + ", shown");
      document.querySelector("h1").append(letter);
    };
  };
</script>
<body></body>`;

async function timeKey(page: Page, letter: string): Promise<number> {
  await page.evaluate((shown) => {
    const pressed = new Promise<Event>((resolve) =>
      addEventListener("keydown", resolve, { capture: true, once: true }),
    );
    globalThis.measuring = Promise.all([pressed, paintedAt(shown)]).then(
      ([event, painted]) => painted - event.timeStamp,
    );
  }, `${KEYBOARD} [aria-label^="${letter},"], .result`);
  await page.keyboard.press(letter);
  return page.evaluate(() => measuring);
}

async function timeRound(page: Page, url: string): Promise<number[]> {
  await timeLoad(page, url, KEYBOARD);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times: number[] = [];
  for (const letter of GUESSES) {
    await page.waitForTimeout(MS_BETWEEN_KEYS);
    if (await page.locator(KEYBOARD).isVisible()) times.push(await timeKey(page, letter));
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await devtools.detach();
  return times;
}

async function keyPresses(page: Page, url: string): Promise<Row[]> {
  await page.route(`${url}bare`, (route) =>
    route.fulfill({ contentType: "text/html", body: BARE_PAGE }),
  );
  const [game, bare]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    game.push(...(await timeRound(page, `${url}#round`)));
    bare.push(...(await timeRound(page, `${url}bare`)));
  }
  const row = (what: string, share: number, limit?: number): Row =>
    ratioRow(what, [percentile(game, share)], [percentile(bare, share)], limit);
  return [row("Median", 0.5), row("95th percentile", 0.95, 2)];
}

export function benchKeyPress(): Promise<Row[]> {
  return withSite((url) => withPage((page) => keyPresses(page, url)));
}
