import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Given, Then, When } from "@cucumber/cucumber";
import { dailyEntry } from "@hangman/words";
import { eventually } from "../../drivers/looking.ts";
import { ROOT } from "../../drivers/program.ts";
import { listed } from "../sight.ts";

const loadBank = (file: string) => readFile(join(ROOT, "packages/words/banks", file), "utf8");

// As Chromium's translation does it, to every text that it may, now and whenever one appears.
const TRANSLATE_PAGE = `(() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const { translate: isAllowed, tagName } = text.parentElement;
      if (!isAllowed || tagName === "FONT" || !text.data.trim()) continue;
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
      text.replaceWith(font);
    }
  };
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    subtree: true,
    childList: true,
  });
})()`;

Given("my browser's languages are {string}", function (tags) {
  const languages = JSON.stringify(listed(tags));
  this.driver.beforeEachPage.push(
    `Object.defineProperty(navigator, "languages", { value: ${languages} })`,
  );
});

Given("an earlier version has left my {string} at {string}", function (name, value) {
  return this.driver.page.evaluate(
    (change) => {
      const stored = JSON.parse(localStorage.getItem("hangman-settings") ?? "{}");
      localStorage.setItem("hangman-settings", JSON.stringify({ ...stored, ...change }));
    },
    { [name]: value },
  );
});

When("I choose {string} for the {word} under the globe", async function (label, what) {
  const { page } = this.driver;
  await page
    .getByRole("button")
    .filter({ has: page.locator("svg") })
    .click();
  const dialog = page.getByRole("dialog");
  await dialog
    .getByRole("combobox")
    .nth(["screens", "words"].indexOf(what))
    .selectOption({ label });
  await dialog.getByRole("button").click();
});

Then("the screens are in {string}", function (lang) {
  const { page, host } = this.driver;
  const [, catalogue] = [...host.files].find(([name]) => name.endsWith(`/${lang}-first.txt`));
  const [, welcome] = /^welcome = (.*)/m.exec(String(catalogue));
  return eventually(async () => {
    assert.equal(await page.getAttribute("html", "lang"), lang);
    if (!page.url().includes("#")) assert.equal(await page.title(), welcome);
  });
});

Then("the words are in {string}", async function (lang) {
  await this.driver.visit("#round");
  const word = this.driver.page.getByRole("img").locator("[lang]").first();
  assert.equal(await word.getAttribute("lang"), lang);
});

Then("only the catalogue {string} was loaded", function (lang) {
  const loaded = this.driver.requests.flatMap((url) => /messages-\w+\/(\w+)/.exec(url)?.[1] ?? []);
  assert.deepEqual(new Set(loaded), new Set([lang]));
});

Then("the address ends in {string}", function (end) {
  return eventually(() => assert.ok(this.driver.page.url().endsWith(end), this.driver.page.url()));
});

When("I open the link that I made", async function () {
  const link = await this.driver.field("Link").inputValue();
  this.driver.page = await this.driver.context.newPage();
  await this.driver.visit(link);
});

Then("{string} offers {string}", function (name, options) {
  const offered = this.driver.field(name).getByRole("option");
  return eventually(async () => assert.deepEqual(await offered.allTextContents(), listed(options)));
});

Then("the word is drawn as {string}", function (text) {
  return eventually(async () => assert.equal(await this.driver.word().textContent(), text));
});

Then("the word and the keyboard run from right to left", async function () {
  const { word, keyboard } = this.driver;
  for (const parts of [word().locator(".cell"), keyboard().getByRole("button")]) {
    const [first, second] = await Promise.all([0, 1].map((at) => parts.nth(at).boundingBox()));
    assert.ok(first.x > second.x);
  }
});

When("my browser translates the page", function () {
  return this.driver.page.evaluate(TRANSLATE_PAGE);
});

Then("the word, the keys and the misses are left as they are", async function () {
  const { page, word, keyboard } = this.driver;
  await page.locator(".chances font").first().waitFor();
  for (const part of [word(), keyboard(), page.locator(".misses > span")]) {
    assert.equal(await part.locator("font").count(), 0);
  }
});

When("{int} seconds pass", function (seconds) {
  return this.driver.skipTime(seconds);
});

Then("the clock shows less than {int} seconds", function (limit) {
  return eventually(async () => {
    const shown = await this.driver.page.getByRole("timer").innerText();
    assert.ok(Number(/^(\d+) s left$/.exec(shown)?.[1]) < limit, shown);
  });
});

Then("the score reads only {string}", function (text) {
  const score = this.driver.page.locator(".score");
  return eventually(async () => assert.equal(await score.innerText(), text));
});

When("I answer with the {string} edition's word of {string}", async function (edition, date) {
  await this.driver.enter(`=${(await dailyEntry(loadBank, date, edition)).text}`);
});
