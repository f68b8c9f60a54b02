import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { eventually } from "../../drivers/looking.ts";
import { sees } from "../sight.ts";

const SHOWN = {
  "the first letter is": "first",
  "both ends are": "ends",
  "the vowels are": "vowels",
};

const isShown = ({ word, text }, secret) => word === secret || text.includes(secret);

Given("words are spelt", function () {
  this.choices.spell = true;
});

Given(/^words are spoken, (?:and there is a|but there is (no)) voice$/, function (no) {
  Object.assign(this.choices, { say: true, hasVoice: !no });
});

Given("I look at each word first", function () {
  this.choices.look = true;
});

Given(/^(the first letter is|both ends are|the vowels are) shown$/, function (letters) {
  this.choices.show = SHOWN[letters];
});

Given("its words come in order", function () {
  this.choices.inOrder = true;
});

Given("the link has its words spelt, in order", function () {
  this.challenge.rules = { spell: true, inOrder: true };
});

When("I cover the word", async function () {
  await this.driver.enter(" ");
  await sees(this, ({ word }) => assert.match(word, /_/));
});

When("I ask to hear it again", function () {
  return this.driver.hearAgain?.() ?? this.driver.enter("+");
});

When("the teacher reads my code", function () {
  return this.driver.readResults(this.result);
});

Then("I am shown {string}", function (secret) {
  return sees(this, (sight) => assert.ok(isShown(sight, secret), sight.text));
});

Then("I am not shown {string}", async function (secret) {
  const sight = await this.driver.look();
  assert.ok(!isShown(sight, secret), sight.text);
});

Then(/^I have heard "(.*)" (once|twice)$/, function (parts, times) {
  const expected = (times === "once" ? [parts] : [parts, parts]).join(" / ").split(" / ");
  return eventually(async () => assert.deepEqual(await this.driver.heard(), expected));
});

Then("I have had the words in the list's order", function () {
  const words = this.played.map(({ word }) => word);
  assert.deepEqual(words, this.choices.words);
});
