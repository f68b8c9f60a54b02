import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { listed } from "./sight.ts";
import { tour } from "./web-tour.ts";
import { eventually } from "./world.ts";

// As Chromium's translation does it, to every text that it may, now and whenever one appears.
function translatePage() {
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
}

// The pseudo-language is English between two marks that Playwright passes over, so the tour works.
const [OPEN, CLOSE] = ["\u200b", "\u00ad"];

function markMessages(catalogue: string): string {
  return catalogue
    .split(/^(?=[\w-]+ =)/m)
    .map((message) => `${message.replace(/=\s*/, `= ${OPEN}`).trimEnd()}${CLOSE}\n`)
    .join("");
}

/** All that there is to read or hear, apart from what is marked as not to be translated. */
function textsOnPage() {
  const own = (element) =>
    element.translate === false
      ? ""
      : [...element.childNodes].map((node) => node.data ?? ` ${own(node)} `).join("");
  const spoken = [...document.querySelectorAll("main *")].flatMap((element) =>
    ["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
  );
  return [own(document.querySelector("main")), document.title, ...spoken];
}

function outsideMarks(text: string): string {
  const rest = text.replace(new RegExp(`${OPEN}[^${OPEN}${CLOSE}]*${CLOSE}`, "g"), " ");
  return rest === text ? text : outsideMarks(rest);
}

Given("my browser's languages are {string}", function (tags) {
  const languages = JSON.stringify(listed(tags));
  this.driver.beforeEachPage.push(
    `Object.defineProperty(navigator, "languages", { value: ${languages} })`,
  );
});

Given("an earlier version has left my {string} at {string}", function (name, value) {
  return this.driver.page.evaluate((change) => {
    const stored = JSON.parse(localStorage.getItem("hangman-settings") ?? "{}");
    localStorage.setItem("hangman-settings", JSON.stringify({ ...stored, ...change }));
  }, { [name]: value });
});

When("I choose {string} for the {word} under the globe", async function (label, what) {
  const { page } = this.driver;
  await page.getByRole("button").filter({ has: page.locator("svg") }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox").nth(["screens", "words"].indexOf(what)).selectOption({ label });
  await dialog.getByRole("button").click();
});

Then("the screens are in {string}, and the title is {string}", function (lang, title) {
  const { page } = this.driver;
  return eventually(async () =>
    assert.deepEqual([await page.getAttribute("html", "lang"), await page.title()], [lang, title]),
  );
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
  return this.driver.page.evaluate(translatePage);
});

Then("the word, the keys and the misses are left as they are", async function () {
  const { page, word, keyboard } = this.driver;
  await page.locator(".chances font").first().waitFor();
  for (const part of [word(), keyboard(), page.locator(".misses > span")]) {
    assert.equal(await part.locator("font").count(), 0);
  }
});

Then("in a pseudo-language, no screen has text of its own", { timeout: 300_000 }, async function () {
  const { files } = this.driver.host;
  for (const [name, text] of files) {
    if (/messages-\w+\/en-/.test(name)) files.set(name, Buffer.from(markMessages(String(text))));
  }
  const strays = new Set();
  for await (const screen of tour(this.driver)) {
    for (const text of await this.driver.page.evaluate(textsOnPage)) {
      const words = outsideMarks(text).match(/\p{L}{2,}/gu);
      if (words) strays.add(`${screen}: ${words.slice(0, 20).join(" ")}`);
    }
  }
  assert.deepEqual([...strays], []);
});
