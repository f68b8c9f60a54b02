import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Given, Then, When } from "@cucumber/cucumber";
import { WebDriver } from "../../drivers/web.ts";
import { listed, wordInPlay } from "../sight.ts";

Given("the pupils {string} have played that link and handed it in", async function (names) {
  const link = await this.driver.field("Link").inputValue();
  this.resultLinks = new Map();
  for (const name of listed(names)) {
    const pupil = new WebDriver();
    this.cleanUps.push(() => pupil.close());
    await pupil.visit(link);
    await pupil.startAs(name);
    for (const _word of this.choices.words) {
      await pupil.enter(`=${await wordInPlay({ driver: pupil, choices: this.choices })}`);
      await pupil.goOn();
    }
    await pupil.handIn(name);
    this.resultLinks.set(name, await pupil.field("Result link").inputValue());
  }
});

Given("each result link is in a file named after its pupil", function () {
  for (const [name, link] of this.resultLinks) {
    writeFileSync(join(this.folder, `${name}.txt`), `Dear teacher,\r\n${link}\r\n${name}`);
  }
});

When("I open each result link in a new tab", async function () {
  for (const [name, link] of this.resultLinks) {
    this.driver.page = await this.driver.context.newPage();
    await this.driver.visit(link);
    await this.driver.page.getByRole("rowheader", { name }).first().waitFor();
  }
});

When("I open my result link", async function () {
  await this.driver.visit(await this.driver.field("Result link").inputValue());
});

Then("the downloaded report has a row that starts with {string}", async function (start) {
  const download = this.driver.page.waitForEvent("download");
  await this.driver.button("Download as CSV").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  assert.ok(csv.includes(`\r\n${start}`), csv);
});
