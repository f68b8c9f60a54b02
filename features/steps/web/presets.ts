import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { parseCode } from "@hangman/challenge";
import type { Locator } from "playwright-core";
import { eventually } from "../../drivers/looking.ts";

async function assertSizes(parts: Locator, least: number, count?: number): Promise<void> {
  await parts.first().waitFor();
  const sizes = await parts.evaluateAll((all) =>
    all.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)),
  );
  assert.ok(Math.min(...sizes) >= least && sizes.length === (count ?? sizes.length), `${sizes}`);
}

Given("my screen is a whiteboard's, {int} by {int}", function (width, height) {
  this.driver.profile.viewport = { width, height };
});

Then(
  "the word is at least {int} px, and the clue and {int} scores at least {int} px",
  async function (letters, teams, least) {
    const { page, word } = this.driver;
    await assertSizes(word().locator(".cell"), letters);
    await assertSizes(page.getByText(/^Clue: /).first(), least);
    await assertSizes(page.locator(".scoreboard b"), least, teams);
  },
);

Then("the keys' letters are at least {int} px", function (least) {
  return assertSizes(this.driver.keyboard().getByRole("button"), least);
});

Then("the page fills the screen", function () {
  return this.driver.page.waitForFunction(() => document.fullscreenElement !== null);
});

Then("the single rules are folded away", async function () {
  const { field } = this.driver;
  assert.ok(await field("Guessing game").isChecked());
  assert.ok(await field("No advice").isChecked());
  assert.ok(await field("No advice").isHidden());
});

When("I follow the link once it has pictures of {string}", async function (theme) {
  const link = () => this.driver.field("Link").inputValue();
  await eventually(async () => {
    const { entries, rules } = parseCode(await link());
    assert.ok(rules.pictureClues && entries.every(({ category }) => category === theme));
  });
  await this.driver.visit(await link());
});

Then("the picture is not a gallows", function () {
  return this.driver.page.locator(".scene.snowman").waitFor();
});

Then("{string} is a sign", function (name) {
  return this.driver.button(name).locator("svg").waitFor();
});

Then("no letter is shown", async function () {
  assert.match((await this.driver.look()).word, /^[_ -]+$/);
});
