// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the checks are about escape codes
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Given, Then, When } from "@cucumber/cucumber";
import { KeptPty } from "../../drivers/kept-pty.ts";
import { eventually, flowing } from "../../drivers/looking.ts";
import { shellVariables } from "./shell.ts";

const shows = (world, check) => eventually(async () => check(await world.pty.text()));

Given("my terminal is {int} by {int}", function (cols, rows) {
  this.size = { cols, rows };
});

async function start(world, command) {
  const pty = new KeptPty("bash", ["-c", `exec ${command}`], world.folder, {
    ...world.size,
    env: shellVariables(world),
  });
  world.pty = pty;
  world.cleanUps.push(() => pty.stop());
  await pty.started();
}

When("I start {command} in a terminal", function (command) {
  return start(this, command);
});

When("I play the code on the screen", async function () {
  const pattern = /^ *[A-Z\d]{30,}(\n[A-Z\d]+$)*/m;
  await eventually(async () => assert.match(await this.pty.text(), pattern));
  const [code] = pattern.exec(await this.pty.text());
  await start(this, "hangman");
  for (const key of ["c", "\r"]) await this.pty.press(key);
  await this.pty.paste(code.replace(/\s/g, ""));
  await this.pty.press("\r");
});

When("I press {string}", function (keys) {
  return this.pty.pressEach(keys);
});

When("I type {string} and Enter", function (text) {
  return this.pty.typeLine(text);
});

When("I type the samples' keystrokes {string} all at once", function (name) {
  const lines = readFileSync(`fixtures/transcripts/${name}.in`, "utf8").split("\n");
  return this.pty.press(`${lines.slice(0, -2).join("\r")}\r`);
});

When("I click {string}", async function (text) {
  await shows(this, (screen) => assert.ok(screen.includes(text), screen));
  await this.pty.click(text);
});

When("I paste {string}", function (text) {
  return this.pty.paste(text);
});

When("I resize the terminal to {int} by {int}", function (cols, rows) {
  this.pty.resize(cols, rows);
});

Then("the screen shows {string}", function (text) {
  return shows(this, (screen) => assert.ok(flowing(screen).includes(flowing(text)), screen));
});

Then("the screen shows all of:", function (table) {
  const missing = (screen) =>
    table
      .raw()
      .flat()
      .filter((text) => !screen.includes(text));
  return shows(this, (screen) => assert.deepEqual(missing(screen), [], screen));
});

// blessed sends only the cells that changed, so a word can be on the screen and not in the bytes.
Then("the terminal was never sent {string}", async function (text) {
  await this.pty.text();
  // A board spaces its letters out, and may write them as capitals.
  const squeezed = (seen) => seen.replace(/\s/g, "").toLowerCase();
  for (const seen of [...this.pty.screens, this.pty.raw]) {
    assert.ok(!squeezed(seen).includes(squeezed(text)), seen);
  }
});

Then("the terminal was sent no colour", function () {
  assert.doesNotMatch(this.pty.raw, /\x1b\[(?:\d*;)*[349][0-8](?:;\d*)*m/);
});

Then("the game ends with {int}, and the terminal is as it was", async function (code) {
  await eventually(() => assert.equal(this.pty.exitCode, code));
  await this.pty.assertRestored();
});
