import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { localDate } from "@hangman/session";
import { flowing } from "../../drivers/looking.ts";
import { listed, sees, wordInPlay } from "../sight.ts";

// No list of these scenarios has them.
const WRONG_LETTERS = [..."qjk"];

async function finishWord(world, outcome, misses = 0) {
  const word = await wordInPlay(world);
  for (const letter of WRONG_LETTERS.slice(0, misses)) await world.driver.enter(letter);
  await world.driver.enter(outcome === "won" ? `=${word}` : "!");
  await sees(world, ({ screen }) => assert.equal(screen, outcome));
  world.played.push({ word, outcome });
}

async function goTo(world, outing) {
  if (!world.driver) await world.openGame();
  world.played = [];
  await world.driver.goTo(outing);
}

Given("the players are {string}", function (names) {
  this.match.players = listed(names);
});

Given("the match has {int} words", function (rounds) {
  this.match.rounds = rounds;
});

Given("each word has {int} seconds", function (seconds) {
  this.match.seconds = seconds;
});

Given("the match is a survival run", function () {
  this.match.survival = true;
});

When(/^I begin a (match|duel)$/, function (to) {
  return goTo(this, { to, ...this.match });
});

When("I open the daily puzzle", async function () {
  this.dates = [localDate(new Date())];
  await goTo(this, { to: "daily" });
  this.dates.push(localDate(new Date()));
});

When("I practise", function () {
  return goTo(this, { to: "practice" });
});

When("I win the word", function () {
  return finishWord(this, "won");
});

When("I win the word with {int} miss(es)", function (misses) {
  return finishWord(this, "won", misses);
});

When("I lose the word", function () {
  return finishWord(this, "lost");
});

When("I win the next {int} word(s)", async function (count) {
  for (let word = 0; word < count; word += 1) {
    await finishWord(this, "won");
    await this.driver.goOn();
  }
});

When("I play {int} rounds", async function (count) {
  this.played = [];
  for (let round = 0; round < count; round += 1) {
    await this.driver.choose("Start game");
    await finishWord(this, "won");
  }
});

When("I go on", function () {
  return this.driver.goOn();
});

When("I leave and resume", function () {
  return this.driver.leaveAndResume();
});

When("I play the missed words again", function () {
  return this.driver.playMissedWords();
});

When("I let the time run out", async function () {
  await this.driver.skipTime?.(this.match.seconds);
  await sees(this, ({ screen }) => assert.equal(screen, "lost"));
});

When("I set the word {string}", function (word) {
  return this.driver.setWord(word);
});

When("I set the word {string} with the clue {string}", function (word, clue) {
  return this.driver.setWord(word, clue);
});

When("we each guess {int} of the other's words", async function (count) {
  for (let turn = 0; turn < 2 * count; turn += 1) {
    await this.driver.setWord("cat");
    await sees(this, ({ word }) => assert.equal(word, "___"));
    await this.driver.enter("=cat");
    await sees(this, ({ screen }) => assert.equal(screen, "won"));
    await this.driver.goOn();
  }
});

When("I end the duel", function () {
  return this.driver.endDuel();
});

Then("I have had each word once", function () {
  assert.deepEqual(this.played.map(({ word }) => word).sort(), this.choices.words.toSorted());
});

Then("I can read each word with its result", async function () {
  for (const { word, outcome } of this.played) {
    await sees(this, ({ text }) => assert.match(flowing(text), RegExp(`${word} ${outcome}`, "i")));
  }
});

Then("it is the word that I lost", async function () {
  assert.equal(await wordInPlay(this), this.played.find(({ outcome }) => outcome === "lost").word);
});

// Midnight may pass while the puzzle opens.
Then("I read today's date", function () {
  return sees(this, ({ text }) => assert.match(text, RegExp(this.dates.join("|"))));
});
