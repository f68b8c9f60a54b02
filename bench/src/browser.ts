import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { chromium, type Page } from "playwright-core";
import { pathOf } from "./prerequisites.ts";
import { environment, hangman } from "./processes.ts";
import { newFolder } from "./scratch.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs `hangman web` for as long as it is used. */
export async function withSite<Result>(use: (url: string) => Promise<Result>): Promise<Result> {
  const { command, args } = hangman("web", "--port", String(await freePort()));
  const server = spawn(command, args, { env: environment(), stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const url = /^http\S+/.exec(String(printed))?.[0];
    if (!url) throw new Error("hangman web did not start.");
    return await use(url);
  } finally {
    server.kill();
  }
}

/** A phone-sized page in a new profile on disk: a private one would keep IndexedDB in memory. */
export async function withPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const context = await chromium.launchPersistentContext(newFolder(), {
    executablePath: pathOf("chromium"),
    // Without a graphics card, imitating one takes more time than the page does.
    args: ["--disable-gpu"],
    viewport: { width: 360, height: 640 },
    // What the worker stores for offline use is fetched beside the page, and is counted apart.
    serviceWorkers: "block",
  });
  try {
    // tsx wraps functions in this helper, which a function sent to the page has left behind.
    await context.addInitScript("globalThis.__name = (named) => named");
    await context.addInitScript(installProbe);
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}

declare global {
  /** The page's clock, in ms, just after the first frame that shows a match of the selector. */
  function paintedAt(selector: string): Promise<number>;
  /** A measure that the page is taking. */
  var measuring: Promise<number>;
}

/** Runs in the page, so that no measure includes the trip to the browser and back. */
function installProbe(): void {
  globalThis.paintedAt = async (selector) => {
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
    await new Promise(requestAnimationFrame);
    // A message that is posted during a frame arrives once it has been painted.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    return performance.now();
  };
}

/** Opens an address afresh, and times it until the selector is painted. */
export async function timeLoad(page: Page, url: string, selector: string): Promise<number> {
  await page.goto("about:blank");
  const script = await page.addInitScript((awaited) => {
    globalThis.measuring = paintedAt(awaited);
  }, selector);
  await page.goto(url);
  await page.locator(selector).first().waitFor({ timeout: 120_000 });
  await script.dispose();
  return page.evaluate(() => measuring);
}
