import assert from "node:assert/strict";
import { join } from "node:path";
import { Then, When } from "@cucumber/cucumber";
import { ROOT } from "../../drivers/program.ts";
import { paste } from "./page.ts";

When("I paste these lines:", function (text) {
  return paste(this.driver, text.split("\n"));
});

When("I pick a workbook with several sheets", function () {
  return this.driver
    .field("Pick a file")
    .setInputFiles(join(ROOT, "packages/lists/fixtures/workbook.xlsx"));
});

When("I pick a French list from Excel on a Mac", function () {
  return this.driver
    .field("Pick a file")
    .setInputFiles(join(ROOT, "packages/lists/fixtures/lessons/mac-excel.csv"));
});

When("I pick the reading {string}", function (name) {
  return this.driver.button(new RegExp(`^${name}`)).click();
});

When("I tap {string} twice at once", function (name) {
  return this.driver.button(name).evaluate((button) => [button.click(), button.click()]);
});

Then("my lists are {string}", async function (titles) {
  await this.driver.settle();
  await this.driver.visit(new URL("#lists", this.driver.page.url()).href);
  await this.driver.page.reload();
  const buttons = this.driver.button(/^Play /);
  await buttons.first().waitFor();
  const names = await buttons.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  assert.deepEqual(
    names,
    titles.split(", ").map((title) => `Play ${title}`),
  );
});

When("I press {string} and get the file {string}", async function (button, name) {
  const download = this.driver.page.waitForEvent("download");
  await this.driver.button(button).click();
  assert.equal((await download).suggestedFilename(), name);
  await (await download).saveAs(join(this.folder, name));
});

When("I note the link", async function () {
  this.notedLink = await this.driver.field("Link").inputValue();
});

Then("the link is the one that I noted", async function () {
  assert.equal(await this.driver.field("Link").inputValue(), this.notedLink);
});
