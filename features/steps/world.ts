import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { After, setDefaultTimeout, setWorldConstructor, World } from "@cucumber/cucumber";
import type { Choices, Driver, MatchChoices } from "../drivers/driver.ts";
import { PATIENCE_MS } from "../drivers/looking.ts";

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
