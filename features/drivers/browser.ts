import assert from "node:assert/strict";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { newProfile } from "./chromium.ts";
import { eventually } from "./looking.ts";
import { Host } from "./web-host.ts";

export const TWO_FRAMES =
  "new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))";
// Transactions on a store run in order, so an empty one ends after all that the game has begun.
const STORAGE_AT_REST = `(async () => {
  for (const { name } of await indexedDB.databases()) {
    const request = indexedDB.open(name);
    await new Promise((on) => (request.onsuccess = request.onerror = on));
    const transaction = request.result.transaction(request.result.objectStoreNames, "readwrite");
    await new Promise((on) => (transaction.oncomplete = transaction.onabort = on));
    request.result.close();
  }
})().catch(() => "Some scenarios break the storage.")`;

/** The built site in Chromium. Everything is found by its role and its accessible name. */
export class Browser {
  readonly host = new Host();
  /** A scenario may change these before the first visit. */
  readonly profile: BrowserContextOptions = {
    serviceWorkers: "block",
    reducedMotion: "reduce",
    // A whole browser gives it with any click, and the headless shell only if it is told to.
    permissions: ["clipboard-write"],
  };
  readonly beforeEachPage: string[] = [];
  path = "/";
  newProfile = newProfile;
  readonly requests: string[] = [];
  context: BrowserContext;
  /** The tab in front. */
  page: Page;
  private readonly crashes: Error[] = [];

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  link = (name: string | RegExp) => this.page.getByRole("link", { name, exact: true });
  field = (name: string) => this.page.getByLabel(name, { exact: true });

  async start(): Promise<void> {
    if (this.context) return;
    await this.host.start(this.path);
    this.context = await this.newProfile(this.profile);
    this.context.setDefaultTimeout(20_000);
    this.context.on("weberror", (crash) => this.crashes.push(crash.error()));
    this.context.on("request", (request) => this.requests.push(request.url()));
    for (const script of this.beforeEachPage) await this.context.addInitScript(script);
    this.page = await this.context.newPage();
  }

  /** Opens an address within the site, such as `#settings`, and waits until its screen shows. */
  async visit(address = ""): Promise<void> {
    await this.start();
    await this.leaving(() => this.page.goto(new URL(address, this.host.url).href));
  }

  /** Does something that changes the screen, and waits for the new one. */
  async leaving(action: () => Promise<unknown>): Promise<void> {
    const [old] = await this.page.getByRole("main").elementHandles();
    await action();
    // A new document takes the old handle with it, which is just as good.
    await old?.waitForElementState("hidden").catch(() => {});
    await this.page.getByRole("heading", { level: 1 }).waitFor();
    await this.page.getByText("Loading…").waitFor({ state: "detached" });
  }

  /** For a button that leads to another screen. */
  press(name: string | RegExp): Promise<void> {
    return this.leaving(() => this.button(name).click());
  }

  /** Playwright knows only the keys of a US keyboard. */
  async pressKey(event: { key: string; modifiers?: number }): Promise<void> {
    const devTools = await this.context.newCDPSession(this.page);
    await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
    await devTools.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    await devTools.detach();
  }

  async resize(width: number, height: number, font: number): Promise<void> {
    const { context, page } = this;
    const devTools = await context.newCDPSession(page);
    await page.setViewportSize({ width, height });
    await devTools.send("Page.enable");
    await devTools.send("Page.setFontSizes", { fontSizes: { standard: font } });
    const sizes = "[screen.width, getComputedStyle(document.body).fontSize]";
    await eventually(async () =>
      assert.deepEqual(await page.evaluate(sizes), [width, `${font}px`]),
    );
  }

  /** Until what the last action began is done and drawn, for a check that something is absent. */
  async settle(): Promise<void> {
    await this.page.evaluate(STORAGE_AT_REST);
    await this.page
      .getByText(/^(Loading|Thinking)…$/)
      .first()
      .waitFor({ state: "detached" });
    await this.page.evaluate(TWO_FRAMES);
  }

  async close(): Promise<void> {
    await this.context?.close();
    this.host.stop();
    assert.deepEqual(this.crashes, [], "The page threw an error that nothing caught.");
  }
}
