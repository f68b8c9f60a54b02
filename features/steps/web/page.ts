import assert from "node:assert/strict";
import { Before, Then, When } from "@cucumber/cucumber";
import { makeCode } from "@hangman/challenge";
import { eventually, flowing } from "../../drivers/looking.ts";
import { WebDriver } from "../../drivers/web.ts";
import { listed } from "../sight.ts";

const ADDRESSES = {
  Settings: "#settings",
  "Daily puzzle": "#daily",
  "Past puzzles": "#past-puzzles",
  Challenge: "#challenge",
  Duel: "#duel",
  Match: "#new-match",
  "Class report": "#class-report",
  "Your word lists": "#lists",
  Practice: "#practice",
  "The computer guesses": "#guess",
  "Solve a pattern": "#solve",
  Statistics: "#statistics",
  History: "#history",
  "Saved data": "#data",
};

// The driver comes first here, so that a scenario can set up the browser before its first visit.
Before(function () {
  const driver = new WebDriver();
  this.driver = driver;
  this.openGame = () => driver.open(this.choices);
  this.cleanUps.push(() => driver.close());
});

export function challengeAddress(text, { clue = null, lang = "en" } = {}, rules = {}) {
  const entries = [{ text, clue, category: null }];
  return `#play=${makeCode({ entries, title: null, isList: false, lang, rules })}`;
}

export async function openChallenge(driver: WebDriver, word, choices?) {
  await driver.visit(challengeAddress(word, choices));
  await driver.keyboard().waitFor();
}

export async function paste(driver: WebDriver, lines) {
  await driver.field("Words, one on each line").fill(lines.join("\n"));
  await driver.button("Preview").click();
}

export async function wordAfterGivingUp(driver: WebDriver) {
  await driver.button("Give up").click();
  await driver.button("Yes, give up").click();
  const answer = await driver.page.getByText("The correct word was:").innerText();
  return answer.replace("The correct word was: ", "");
}

When("I visit the site", function () {
  return this.driver.visit();
});

When("I open the address {string}", function (address) {
  return this.driver.visit(address);
});

When("I go to {string}", function (name) {
  assert.ok(name in ADDRESSES, `There is no page "${name}".`);
  return this.driver.visit(ADDRESSES[name]);
});

When("I open a challenge to guess {string}", function (word) {
  return openChallenge(this.driver, word, this.choices);
});

When("I press {string}", function (name) {
  return this.driver.button(name).click();
});

Then("I am not offered {string}", async function (name) {
  assert.equal(await this.driver.button(name).count(), 0);
});

Then("{string} holds {string}", function (name, text) {
  return eventually(async () => assert.equal(await this.driver.field(name).inputValue(), text));
});

When("I find {string} under {string}", function (name, heading) {
  const { page } = this.driver;
  const section = page.locator("section", { has: page.getByRole("heading", { name: heading }) });
  return this.driver.leaving(() => section.getByRole("link", { name }).click());
});

When("I follow {string}", function (name) {
  return this.driver.leaving(() => this.driver.link(name).click());
});

When("I leave for the menu", function () {
  return this.driver.link("Menu").click();
});

When("I type {string} into {string}", function (text, name) {
  return this.driver.field(name).fill(text);
});

When("I set {string} to {string}", function (name, label) {
  return this.driver.field(name).selectOption({ label });
});

When("I unfold {string}", function (name) {
  return this.driver.page.locator("summary", { hasText: name }).click();
});

When("I tick {string}", function (name) {
  return this.driver.field(name).check();
});

When("I untick {string}", function (name) {
  return this.driver.field(name).uncheck();
});

When("I use the keys {string}", async function (keys) {
  for (const key of listed(keys)) await this.driver.page.keyboard.press(key);
});

When("I paste the list {string}", function (words) {
  return paste(this.driver, listed(words));
});

Then("I can follow {string}", function (name) {
  return this.driver.link(name).waitFor();
});

Then("the word has {int} letters", function (count) {
  const name = new RegExp(`^${count} letters: `);
  return this.driver.page.getByRole("img", { name }).waitFor();
});

Then("the picture is {string}", function (name) {
  return this.driver.page.getByRole("img", { name, exact: true }).waitFor();
});

Then("the keyboard is {string}", async function (letters) {
  const keys = await this.driver.keyboard().getByRole("button").allInnerTexts();
  assert.equal(keys.join(""), letters);
});

Then("I hear {string}", function (text) {
  return eventually(async () => {
    const heard = flowing(await this.driver.page.getByRole("status").textContent());
    assert.ok(heard.startsWith(text), heard);
  });
});

When("I answer the computer truthfully for {string}", async function (word) {
  const { page, button } = this.driver;
  const remark = page.getByRole("heading", { level: 2 }).filter({ hasNotText: "Thinking" });
  for (;;) {
    const question = await remark.innerText();
    const letter = /^Is there a letter '(.)'/.exec(question)?.[1];
    if (!letter) return;
    for (const [index, own] of [...word].entries()) {
      if (own === letter) await button(`Position ${index + 1}`).click();
    }
    await button(word.includes(letter) ? "Yes, that is all" : "No, there is none").click();
    await remark.filter({ hasNotText: question }).waitFor();
  }
});
