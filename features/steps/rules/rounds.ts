import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { flowing } from "../../drivers/looking.ts";
import { listed, reads, sees } from "../sight.ts";

Given("the word is {string}", function (word) {
  this.choices.words = [word];
});

Given("its clue is {string}", function (clue) {
  this.choices.clue = clue;
});

Given("clues show from the start", function () {
  this.choices.clues = true;
});

Given("my list is {string}", function (words) {
  this.choices.words = listed(words);
});

Given("the language is {string}", function (lang) {
  this.choices.lang = lang;
});

Given("the round is lost at miss {int}", function (misses) {
  this.choices.misses = misses;
});

Given("the host is evil", function () {
  this.choices.evil = true;
});

Given("accents are strict", function () {
  this.choices.strictAccents = true;
});

Given("articles are given", function () {
  this.choices.givesArticles = true;
});

When("I open the game", function () {
  return this.openGame();
});

When("I start a round", async function () {
  await this.openGame();
  await this.driver.choose("Start game");
  await sees(this, ({ screen }) => assert.equal(screen, "playing"));
});

When("I choose {string}", function (item) {
  return this.driver.choose(item);
});

When("I guess {string}", async function (guesses) {
  for (const guess of listed(guesses)) await this.driver.enter(guess);
});

When("I answer {string}", function (answer) {
  return this.driver.enter(`=${answer}`);
});

When("I ask for help", function () {
  return this.driver.enter("?");
});

When("I give up", function () {
  return this.driver.enter("!");
});

Then("the word shows {string}", function (pattern) {
  return sees(this, ({ word }) => assert.equal(word, pattern));
});

Then("the misses are {string}", function (expected) {
  return sees(this, ({ misses }) => assert.deepEqual(misses, listed(expected)));
});

Then("there are no misses", function () {
  return sees(this, ({ misses }) => assert.deepEqual(misses, []));
});

Then("I have {int} chance(s) left", function (chances) {
  return sees(this, ({ screen, chancesLeft }) =>
    assert.deepEqual({ screen, chancesLeft }, { screen: "playing", chancesLeft: chances }),
  );
});

Then("I win", async function () {
  await sees(this, ({ screen }) => assert.equal(screen, "won"));
  await reads(this, "You win!");
});

Then("I lose, and learn that the word was {string}", async function (word) {
  await sees(this, ({ screen }) => assert.equal(screen, "lost"));
  await reads(this, "You lose!");
  await reads(this, `The correct word was: ${word}`);
});

Then("I am offered the menu", function () {
  return sees(this, ({ menu }) => assert.deepEqual(menu, ["How to play", "Start game", "Exit"]));
});

Then("I read {string}", function (text) {
  return reads(this, text);
});

Then("I read:", function (text) {
  return reads(this, text);
});

Then("{string} is kept from me", async function (secret) {
  // A board spaces its letters out, and may write them as capitals.
  const squeezed = (text) => text.replace(/\s/g, "").toLowerCase();
  const received = await this.driver.received();
  assert.notEqual(received, "");
  assert.ok(!squeezed(received).includes(squeezed(secret)), received);
});

Then("I cannot read {string}", async function (absent) {
  await this.driver.settle?.();
  const { text } = await this.driver.look();
  assert.ok(!flowing(text).includes(absent), text);
});
