import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Given, Then, When } from "@cucumber/cucumber";
import { alphabetFor } from "@hangman/engine";
import { exportRounds, memoryJournal } from "@hangman/journal";
import { createSession, DEFAULT_SETTINGS, perform } from "@hangman/session";
import { dailyEntry } from "@hangman/words";
import { ROOT } from "../../drivers/program.ts";

const WATCH_PROGRESS = `window.progress = new Set();
new MutationObserver(() => window.progress.add(document.querySelector("progress")?.position))
  .observe(document.body, { subtree: true, childList: true, attributes: true });`;

Given("a file {string} that holds {string}", function (name, text) {
  writeFileSync(join(this.folder, name), text.replaceAll("\\n", "\n"));
});

Given("a file {string} of {int} MB", function (name, size) {
  writeFileSync(join(this.folder, name), "");
  truncateSync(join(this.folder, name), size * 1024 * 1024);
});

Given("an export {string} of {int} rounds", async function (name, count) {
  const journal = memoryJournal();
  const rules = { maxMisses: 6, alphabet: alphabetFor("en") };
  const events = [
    { type: "round.started", word: "otter", mode: "bank", rules },
    { type: "round.conceded" },
  ] as const;
  for (let round = 0; round < count; round += 1) {
    const at = new Date(round * 1000).toISOString();
    const records = events.map((event, seq) => ({ v: 1, seq, at, event }));
    await journal.append(`round-${round}`, records);
  }
  writeFileSync(join(this.folder, name), (await exportRounds(journal)).lines.join(""));
});

Given("an export {string} in which the puzzle of {string} was won", async function (name, date) {
  const loadBank = (file) => readFile(join(ROOT, "packages/words/banks", file), "utf8");
  const journal = memoryJournal();
  const session = createSession({
    journal,
    loadBank,
    settings: () => DEFAULT_SETTINGS,
    now: () => new Date(`${date}T06:00:00Z`),
  });
  await perform(session, { type: "daily", date });
  await perform(session, { type: "move", typed: `=${(await dailyEntry(loadBank, date)).text}` });
  writeFileSync(join(this.folder, name), (await exportRounds(journal)).lines.join(""));
});

Given("a copy {string} of {string} that is cut short", function (name, whole) {
  const bytes = readFileSync(join(this.folder, whole));
  writeFileSync(join(this.folder, name), bytes.subarray(0, bytes.length / 2));
});

When("I export my rounds to {string}", async function (name) {
  const download = this.driver.page.waitForEvent("download");
  await this.driver.button("Export").click();
  await (await download).saveAs(join(this.folder, name));
});

When("I import {string}", async function (name) {
  await this.driver.page.evaluate(WATCH_PROGRESS);
  await this.driver.field("Import").setInputFiles(join(this.folder, name));
});

Then("I was shown the progress", async function () {
  const positions = await this.driver.page.evaluate("[...window.progress]");
  assert.ok(
    positions.some((position) => position > 0 && position < 1),
    String(positions),
  );
});

When("I pick the list {string}", function (name) {
  return this.driver.field("Pick a file").setInputFiles(join(this.folder, name));
});

When(/^I drop the (?:list|files) "(.+)"$/, async function (names) {
  const devTools = await this.driver.context.newCDPSession(this.driver.page);
  const data = {
    items: [],
    files: names.split(", ").map((name) => join(this.folder, name)),
    dragOperationsMask: 1,
  };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 20, y: 200, data });
  }
});
