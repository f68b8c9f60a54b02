import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { After, setDefaultTimeout, setWorldConstructor, World } from "@cucumber/cucumber";
import type { Choices, Driver, MatchChoices } from "../drivers/driver.ts";

// Only there to end a hang. No scenario measures time.
const PATIENCE_MS = 20_000;
setDefaultTimeout(3 * PATIENCE_MS);

class GameWorld extends World {
  /** The scenario's own, deleted after it. */
  readonly folder = mkdtempSync(join(tmpdir(), "hangman-"));
  readonly choices: Choices = { words: ["hangman"] };
  readonly match: MatchChoices = {};
  readonly cleanUps: (() => unknown)[] = [];
  driver: Driver;

  async openGame(): Promise<void> {
    const { createDriver } = await import(`../drivers/${this.parameters.frontEnd}.ts`);
    const driver = createDriver(this.folder);
    this.driver = driver;
    this.cleanUps.push(() => driver.close());
    await driver.open(this.choices);
  }
}

setWorldConstructor(GameWorld);

After(async function () {
  for (const cleanUp of this.cleanUps.reverse()) await cleanUp();
  rmSync(this.folder, { recursive: true, force: true });
});

/** A screen is drawn some time after a key, so a check is tried until it holds. */
export async function eventually(check: () => unknown): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(10)) {
    try {
      return void (await check());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Text as it reads, wherever its lines are broken. */
export function flowing(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
