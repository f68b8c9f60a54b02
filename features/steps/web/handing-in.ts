import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Given, Then, When } from "@cucumber/cucumber";
import { findResults } from "@hangman/challenge";
import { HANGMAN } from "../../drivers/program.ts";
import { WebDriver } from "../../drivers/web.ts";

async function onNewDevice(world, url) {
  const pupil = new WebDriver();
  world.driver = pupil;
  world.played = [];
  world.cleanUps.push(() => pupil.close());
  await pupil.visit(url);
}

const linkOf = ({ teacher }) => teacher.field("Link").inputValue();

Given("I set my list as homework", async function () {
  await (this.driver.context ? this.driver.open(this.choices) : this.openGame());
  this.teacher = this.driver;
  await this.driver.visit("#lists");
  await this.driver.leaving(() => this.driver.link("Share My list").click());
});

When("I give the address {string}", async function (address) {
  await this.driver.field("Form link or mail address").fill(address);
  await this.driver.page.keyboard.press("Tab");
});

When("a pupil opens that link on a tablet", async function () {
  await onNewDevice(this, await linkOf(this));
});

When("a pupil opens the file {string} with a network", function (name) {
  return onNewDevice(this, pathToFileURL(join(this.folder, name)).href);
});

When("I start as {string}", function (name) {
  return this.driver.startAs(name);
});

When("the tablet loses its network", function () {
  return this.driver.context.setOffline(true);
});

When("the tablet is put away, and opens the link again with a network", async function () {
  await this.driver.page.close();
  await this.driver.context.setOffline(false);
  this.driver.page = await this.driver.context.newPage();
  await this.driver.visit(await linkOf(this));
});

Given(
  "{string} plays that link in a terminal, and opens the link that it prints",
  async function (name) {
    const printed = execFileSync(HANGMAN, ["--code", await linkOf(this), "--name", name], {
      input: "!\n\n".repeat(this.choices.words.length),
      env: { ...process.env, HANGMAN_HOME: join(this.folder, "terminal"), LC_ALL: "C.UTF-8" },
      encoding: "utf8",
    });
    const [, link] = /press Hand in:\n(\S+)/.exec(printed) ?? assert.fail(printed);
    await onNewDevice(this, link);
  },
);

When("the teacher opens the class report", function () {
  this.driver = this.teacher;
  return this.driver.leaving(() => this.driver.link("Class report").click());
});

Then("Hand in leads to {string} and the result of {string}", async function (start, name) {
  const address = await this.driver.link("Hand in").getAttribute("href");
  assert.ok(address.startsWith(`${start}HR`), address);
  assert.deepEqual([...findResults(address)][0].result.match.context.players, [name]);
});
