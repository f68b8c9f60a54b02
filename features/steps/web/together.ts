import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { seededRandom } from "@hangman/words";
import { eventually } from "../../drivers/looking.ts";
import { HANGMAN, Program } from "../../drivers/program.ts";
import { WebDriver } from "../../drivers/web.ts";
import { listed } from "../sight.ts";
import { challengeAddress, paste } from "./page.ts";

async function runTerminal(world, args, typed = "") {
  const program = new Program(HANGMAN, args, world.folder);
  program.child.stdin.end(typed && `${listed(typed).join("\n")}\n`);
  assert.equal(await program.exitCode, 0, program.stderr);
  world.printed = program.stdout;
}

const terminalWord = (world) => /The correct word was: (.+)/.exec(world.printed)[1];

When("in the terminal I run {string}", function (command) {
  return runTerminal(this, command.split(" "));
});

When("in the terminal I run {string} and type {string}", function (command, typed) {
  return runTerminal(this, command.split(" "), typed);
});

When("in the terminal I play that link and type {string}", async function (typed) {
  await runTerminal(this, ["--code", await this.driver.field("Link").inputValue()], typed);
});

Then("the terminal says {string}", function (text) {
  assert.ok(this.printed.includes(text), this.printed);
});

Given("it is {string} and I live in {string}", async function (time, zone) {
  this.driver.profile.timezoneId = zone;
  await this.driver.start();
  await this.driver.context.clock.setFixedTime(time);
});

When("the night passes, and it is {string}", function (time) {
  return this.driver.context.clock.setFixedTime(time);
});

Then("I lose on the same word as in the terminal", function () {
  const text = `The correct word was: ${terminalWord(this)}`;
  return this.driver.page.getByText(text, { exact: true }).waitFor();
});

When("I answer with the terminal's word", function () {
  return this.driver.enter(`=${terminalWord(this)}`);
});

Then("the clipboard holds:", async function (text) {
  const { context, page, host } = this.driver;
  await page.getByText("Copied.").waitFor();
  await context.grantPermissions(["clipboard-read"]);
  assert.equal(
    await page.evaluate("navigator.clipboard.readText()"),
    text.replace("SITE", host.url),
  );
});

Given("my browser has no clipboard", function () {
  return this.driver.context.addInitScript("delete Navigator.prototype.clipboard");
});

Then("I am given {string} to copy by hand", function (start) {
  return eventually(async () => {
    const selected = await this.driver
      .field("Text to copy")
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    assert.ok(selected.startsWith(start), selected);
  });
});

When("I play the terminal's code", async function () {
  await this.driver.field("Code or link to play").fill(this.printed.split("\n")[0]);
  await this.driver.button("Play it").click();
  await this.driver.keyboard().waitFor();
});

When("I open a challenge link that is cut short", function () {
  return this.driver.visit(challengeAddress("otter").slice(0, -3));
});

Then("there is a QR code", function () {
  return this.driver.page.getByRole("img", { name: "QR code of the link" }).waitFor();
});

When("a pupil opens that link on another device", async function () {
  const link = await this.driver.field("Link").filter({ visible: true }).inputValue();
  const pupil = new WebDriver();
  this.driver = pupil;
  this.cleanUps.push(() => pupil.close());
  await pupil.visit(link);
});

When("I save a list {string} of {int} words with clues", async function (title, count) {
  const random = seededRandom(title);
  const letter = () => String.fromCharCode(97 + Math.floor(random() * 26));
  const word = () => Array.from({ length: 10 }, letter).join("");
  const lines = Array.from({ length: count }, () => `${word()}\t${word()} ${word()}`);
  await this.driver.visit("#lists");
  await paste(this.driver, lines);
  await this.driver.field("Name of the list").fill(title);
  await this.driver.button("Save the list").click();
});

Then("{string} is hidden as it is typed, and never suggested", async function (name) {
  const traits = await this.driver
    .field(name)
    .evaluate((box) => [
      getComputedStyle(box).webkitTextSecurity,
      box.type,
      box.autocomplete,
      box.spellcheck,
    ]);
  assert.deepEqual(traits, ["disc", "password", "one-time-code", false]);
});
