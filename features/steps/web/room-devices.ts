import assert from "node:assert/strict";
import type { BrowserContext, Page } from "playwright-core";
import { newProfile } from "../../drivers/chromium.ts";
import { eventually } from "../../drivers/looking.ts";
import { environment, HANGMAN, Program } from "../../drivers/program.ts";
import { listed } from "../sight.ts";
import { ENGLISH_CATALOGUE, markMessages } from "./pseudo-language.ts";

export const HOST = "the host";
export const PROJECTOR = { width: 1920, height: 1080 };
export const PHONE = { width: 375, height: 667 };
// Loopback counts as secure, so what plain HTTP lacks is taken away by hand.
const PLAIN_HTTP = `delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
  delete Navigator.prototype.clipboard;`;
// A browser with no screen has none to keep awake.
const WAKE_LOCK = `window.wakeLocks = 0; navigator.wakeLock.request = async () => {
  wakeLocks += 1; return { release: async () => { wakeLocks -= 1; } }; };`;

export async function serve(world, settings = {}): Promise<void> {
  const env = environment(world.folder, settings);
  const server = new Program(HANGMAN, ["serve", "--port", "0"], world.folder, env);
  world.cleanUps.push(() => server.stop());
  await eventually(() => assert.match(server.stdout, /^http:\S+\n/, server.stderr));
  [world.site] = server.stdout.split("\n");
  world.tabs = new Map<string, Page>();
}

export async function newDevice(world, viewport): Promise<BrowserContext> {
  const context = await newProfile({ ...world.driver.profile, viewport });
  const crashes: Error[] = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (crash) => crashes.push(crash.error()));
  world.cleanUps.push(() => context.close().then(() => assert.deepEqual(crashes, [])));
  await context.addInitScript(PLAIN_HTTP);
  await context.addInitScript(`if (navigator.wakeLock) { ${WAKE_LOCK} }`);
  if (world.isInPseudoLanguage) {
    await context.route(ENGLISH_CATALOGUE, async (route) =>
      route.fulfill({ body: markMessages(await (await route.fetch()).text()) }),
    );
  }
  return context;
}

/** Hands the driver to somebody, so that "I" in the steps that follow is that person. */
export function as(world, person: string) {
  assert.ok(world.tabs.has(person), `${person} has no tab.`);
  world.driver.page = world.tabs.get(person);
  return world.driver;
}

export async function openTab(world, person: string, device: BrowserContext, address: string) {
  world.tabs.set(person, await device.newPage());
  await as(world, person).page.goto(world.site + address);
  return world.driver;
}

export async function joinByLink(world, name: string, device: BrowserContext): Promise<void> {
  const { field, button } = await openTab(world, name, device, `#join=${world.code}`);
  await field("Your name").fill(name);
  await button("Join").click();
  await button("Join").waitFor({ state: "detached" });
}

export async function openRoom(world): Promise<void> {
  const { page, button } = as(world, HOST);
  await button("Open the room").click();
  await button("Start the game").waitFor();
  world.code = new URL(page.url()).hash.replace("#host=", "");
  await page.getByText(world.code, { exact: true }).waitFor();
}

export async function guess(world, name: string, letters: string): Promise<void> {
  const { key, keyboard } = as(world, name);
  for (const letter of listed(letters)) {
    await key(letter).click();
    await keyboard()
      .getByRole("button", { name: new RegExp(`^${letter}(,|$)`), disabled: false })
      .waitFor({ state: "detached" });
  }
}
