import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Given, Then, When } from "@cucumber/cucumber";
import { eventually } from "../../drivers/looking.ts";
import { challengeAddress } from "./page.ts";

const LISTENING = `addEventListener("message", ({ data }) => hear(data))`;

/** On another origin than the game, with the frames below a screenful of its own. */
async function openBlog(world, frames) {
  const { driver } = world;
  const html = `<!doctype html><script>${LISTENING}</script><p style="height:150vh">News</p>${frames}`;
  const blog = createServer((_, response) => response.end(html));
  await once(blog.listen(0, "127.0.0.1"), "listening");
  world.cleanUps.push(() => blog.close().closeAllConnections());
  world.heard = [];
  driver.page = await driver.context.newPage();
  await driver.page.exposeFunction("hear", (message) => world.heard.push(message));
  await driver.page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/`);
  world.historyLength = await driver.page.evaluate("history.length");
}

async function frameFor(driver, address, attributes = "") {
  await driver.start();
  return `<iframe src="${driver.host.url}${address}" width="400" height="640" ${attributes}></iframe>`;
}

const frame = ({ driver }, number) =>
  driver.page
    .locator("iframe")
    .nth(number - 1)
    .contentFrame();

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

Given("the host lets any page read its files", function () {
  this.driver.host.headers["Access-Control-Allow-Origin"] = "*";
});

When("a reader opens a blog with that HTML far down", async function () {
  await openBlog(this, await this.driver.field("HTML to embed").inputValue());
});

Given("a reader opens a blog that embeds {string} and {string}", async function (one, other) {
  await openBlog(this, (await frameFor(this.driver, one)) + (await frameFor(this.driver, other)));
});

Given(
  "a reader opens a blog that embeds the word {string} with the sandbox {string}",
  async function (text, sandbox) {
    const address = `?embed${challengeAddress(text)}`;
    await openBlog(this, await frameFor(this.driver, address, `sandbox="${sandbox}"`));
  },
);

Given(
  "a reader opens a blog that embeds the word {string} with {int} seconds to guess it",
  async function (text, seconds) {
    const address = `?embed${challengeAddress(text, {}, { seconds })}`;
    await openBlog(this, await frameFor(this.driver, address));
  },
);

When("the reader leaves the blog, and comes back after {int} minutes", async function (minutes) {
  const { context, page } = this.driver;
  const blog = page.url();
  await page.goto("about:blank");
  await context.clock.setSystemTime(Date.now() + minutes * 60_000);
  await page.goto(blog);
});

When("the blog is reloaded", function () {
  return this.driver.page.reload();
});

When("in frame {int} I press {string}", function (number, name) {
  return press(frame(this, number), name);
});

When("in frame {int} I start as {string}", async function (number, name) {
  await frame(this, number).getByLabel("Your name").fill(name);
  await press(frame(this, number), "Start");
});

When("in frame {int} I follow {string}", function (number, name) {
  return frame(this, number).getByRole("link", { name, exact: true }).click();
});

When("in frame {int} I tap the keys {string}", async function (number, letters) {
  for (const letter of letters.split(", ")) await press(frame(this, number), letter);
});

When("in frame {int} I answer {string}", async function (number, answer) {
  const game = frame(this, number);
  await press(game, "Whole answer");
  await game.getByRole("textbox").fill(answer);
  await game.getByRole("textbox").press("Enter");
  await game.getByRole("dialog").waitFor({ state: "hidden" });
});

Then("frame {int} says {string}", function (number, text) {
  return frame(this, number).getByText(text).filter({ visible: true }).first().waitFor();
});

Then("frame {int} does not offer {string}", async function (number, name) {
  const game = frame(this, number);
  await game.getByRole("heading", { level: 1 }).waitFor();
  assert.equal(await game.getByText(name, { exact: true }).count(), 0);
});

Then("the blog has kept its place and its focus", async function () {
  await frame(this, 1).getByRole("button", { name: "Start" }).waitFor();
  const kept = await this.driver.page.evaluate("[scrollY, document.activeElement.tagName]");
  assert.deepEqual(kept, [0, "BODY"]);
});

Then("the blog's history has not grown", async function () {
  assert.equal(await this.driver.page.evaluate("history.length"), this.historyLength);
});

Then("the blog has heard each of these once:", function (table) {
  const told = ({ source, type, outcome, word, report }) => {
    assert.equal(source, "hangman");
    const [{ won, played }] = report?.players ?? [{}];
    return type === "word" ? `word ${outcome} ${word}` : `${type} ${won} of ${played}`;
  };
  return eventually(() => assert.deepEqual(this.heard.map(told).sort(), table.raw().flat().sort()));
});
