import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { makeCode } from "@hangman/challenge";
import { PRESETS } from "@hangman/engine";
import { createDriver } from "../../drivers/engine.ts";
import { flowing } from "../../drivers/looking.ts";
import { listed, sees } from "../sight.ts";

function challengeOf(words, more) {
  const entries = words.map((text) => ({ text, clue: "A clue to it", category: null }));
  return { entries, title: null, isList: true, lang: "en", rules: {}, ...more };
}

/** Another pupil, who knows every word. */
async function resultOf(name, challenge) {
  const pupil = createDriver("");
  await pupil.goTo({ to: "link", code: makeCode(challenge) });
  for (const _word of challenge.entries) {
    const { word } = await pupil.look();
    await pupil.enter(`=${challenge.entries.find(({ text }) => text.length === word.length).text}`);
    await pupil.goOn();
  }
  return pupil.handIn(name);
}

Given("my teacher has shared the list {string} of {string}", function (title, words) {
  this.choices.words = listed(words);
  this.challenge = challengeOf(listed(words), { title });
});

Given("a friend has challenged me to guess {string}", function (word) {
  this.challenge = challengeOf([word], { isList: false });
});

Given("the link shows clues from the start, and allows no advice", function () {
  this.challenge.rules = { clues: true, noAdvice: true };
});

Given("the link has the preset {string}", function (name) {
  this.challenge.rules = PRESETS[name];
});

When(/^I open the link( again)?$/, async function (again) {
  if (!this.driver) await this.openGame();
  if (!again) this.played = [];
  this.told = await this.driver.goTo({ to: "link", code: makeCode(this.challenge) });
});

Then("I was told {string} and {string}", function (title, size) {
  for (const text of [title, size]) assert.ok(flowing(this.told).includes(text), this.told);
});

When("I hand it in as {string}", async function (name) {
  this.result = await this.driver.handIn(name);
});

When(
  "the teacher reads a mail with my code twice, a cut code, and codes from Ben and for another list",
  async function () {
    const ben = await resultOf("Ben", this.challenge);
    const stray = await resultOf("Cem", challengeOf(["ox", "emu"], { title: "Week 2" }));
    const mail = [
      `Here is mine: ${this.result}. Ann`,
      `> ${ben.replace(/.{40}/g, "$&\n> ")}`,
      `https://example.org/hangman/#result=${this.result}`,
      `Sorry, I am late! ${stray}`,
      ben.slice(0, -9),
    ];
    await this.driver.readResults(mail.join("\n\n"));
  },
);

Then("the report has the players {string}", function (names) {
  const rows = listed(names).map((name) => `${name} \\d+ \\d+ \\d+ \\d+ \\d+`);
  return sees(this, ({ text }) => assert.match(flowing(text), RegExp(`Helped ${rows.join(" ")}`)));
});

Then("its hardest word is the one that I lost", function () {
  const { word } = this.played.find(({ outcome }) => outcome === "lost");
  const firstRow = RegExp(`Word Played Won Misses ${word} 2 1 0`);
  return sees(this, ({ text }) => assert.match(flowing(text), firstRow));
});
