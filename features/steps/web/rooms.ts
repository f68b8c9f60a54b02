import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Given, Then, When } from "@cucumber/cucumber";
import axe from "axe-core";
import { eventually, flowing } from "../../drivers/looking.ts";
import { HANGMAN, Program } from "../../drivers/program.ts";
import { SchoolProxy } from "../../drivers/proxy.ts";
import { listed } from "../sight.ts";
import { paste } from "./page.ts";
import { straysOn } from "./pseudo-language.ts";
import {
  as,
  guess,
  HOST,
  joinByLink,
  newDevice,
  openRoom,
  openTab,
  PHONE,
  PROJECTOR,
  serve,
} from "./room-devices.ts";

const AXE_FAULTS = `axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + " " + html)))`;

Given("a server for rooms", function () {
  return serve(this);
});

Given("a server for rooms with the host key {string}", function (key) {
  return serve(this, { HANGMAN_HOST_KEY: key });
});

Given("the server is behind a proxy under {string}", async function (path) {
  this.proxy = new SchoolProxy();
  await this.proxy.start(this.site, path);
  this.cleanUps.push(() => this.proxy.stop());
  this.site = this.proxy.url;
});

Given("every device shows a pseudo-language", function () {
  this.isInPseudoLanguage = true;
});

When(/^the network (fails|returns)$/, function (change) {
  this.proxy.setDown(change === "fails");
});

Given("the host prepares {string} on {string}", async function (mode, words) {
  const driver = await openTab(this, HOST, await newDevice(this, PROJECTOR), "#lists");
  await paste(driver, listed(words));
  await driver.field("Language").selectOption("en");
  await driver.button("Save the list").click();
  await driver.button("Play My list").waitFor();
  await driver.page.goto(`${this.site}#more`);
  await driver.link(/^Host a room/).click();
  await driver.field("Words").selectOption({ label: "Your list: My list" });
  await driver.field("Game").selectOption(mode);
});

Given("the host prepares {string} on the theme {string}", async function (mode, label) {
  const { page, field } = await openTab(this, HOST, await newDevice(this, PROJECTOR), "#settings");
  await field("Category").selectOption({ label });
  await field("Longest length").selectOption("6");
  await page.goto(`${this.site}#host`);
  await field("Game").selectOption(mode);
});

Given("the host prepares a duel", async function () {
  const { field } = await openTab(this, HOST, await newDevice(this, PROJECTOR), "#host");
  await field("Game").selectOption("duel");
});

When("the host opens the room", function () {
  return openRoom(this);
});

Then(/^the screen of "(.+)" (is kept awake|may sleep)$/, function (name, state) {
  const { page } = as(this, name);
  const locks = state === "may sleep" ? 0 : 1;
  return eventually(async () => assert.equal(await page.evaluate("wakeLocks"), locks));
});

When("{string} joins by the link", async function (name) {
  await joinByLink(this, name, await newDevice(this, PHONE));
});

When("{string} joins in another tab of the host's browser", function (name) {
  return joinByLink(this, name, as(this, HOST).page.context());
});

When("{string} asks to join by the link", async function (name) {
  const device = await newDevice(this, PHONE);
  const { field, button, page } = await openTab(this, name, device, `#join=${this.code}`);
  await field("Your name").fill(name);
  await button("Join").click();
  await page.getByText("The host has been asked to let you in.").waitFor();
});

When("the battery of {string} runs out", async function (name) {
  await as(this, name).page.close();
  await as(this, HOST).page.getByText(`${name} away`).waitFor();
});

When("{string} says who is playing", function (name) {
  return as(this, name).button(`Return to room ${this.code} as ${name}`).click();
});

When("the host moves to another device", async function () {
  const { page, button } = as(this, HOST);
  await button("Host from another device").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Copy/ }).click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.close();
  await openTab(this, HOST, await newDevice(this, PROJECTOR), new URL(link).hash);
});

When("the host opens the newest report in the history", async function () {
  const { page, link } = as(this, HOST);
  await page.goto(`${this.site}#history`);
  await link(new RegExp(`Room ${this.code}`))
    .first()
    .click();
});

When("{string} opens the form that joins a room", async function (name) {
  const { field } = await openTab(this, name, await newDevice(this, PHONE), "#join");
  await field("Room code").waitFor();
});

When("{string} types the server's address and the code", async function (name) {
  const { link, field } = await openTab(this, name, await newDevice(this, PHONE), "");
  await link("Join a room").click();
  await field("Room code").fill(this.code.toLowerCase());
});

When("{string} joins from a terminal", async function (name) {
  const args = ["join", `${this.site}#join=${this.code}`, "--name", name];
  const terminal = new Program(HANGMAN, args, this.folder);
  this.cleanUps.push(() => terminal.stop());
  this.terminal = terminal;
  await eventually(() => assert.match(terminal.stdout, /You are in/, terminal.stderr));
});

When("the terminal answers {string} to word {int}", async function (word, position) {
  await eventually(() => assert.ok(this.terminal.stdout.includes(`Word ${position} of`)));
  this.terminal.child.stdin.write(`=${word}\n`);
});

Then("the terminal shows {string}", function (text) {
  return eventually(() => assert.ok(this.terminal.stdout.includes(text), this.terminal.stdout));
});

When("{string} presses {string}", function (person, name) {
  return as(this, person).button(name).click();
});

When("{string} double-clicks {string}", function (person, name) {
  return as(this, person).button(name).dblclick({ delay: 100 });
});

When("{string} guesses {string}", function (name, letters) {
  return guess(this, name, letters);
});

When("{string} taps the key {string}", function (name, letter) {
  return as(this, name).key(letter).click();
});

When("{string} reloads", function (person) {
  return as(this, person).page.reload();
});

When("{string} closes the tab and opens the link again", async function (name) {
  const { page } = as(this, name);
  await page.close();
  await openTab(this, name, page.context(), `#join=${this.code}`);
});

When("{string} goes to the menu and returns to the room", async function (person) {
  const { link, button } = as(this, person);
  await link("Menu").click();
  await link("Join a room").click();
  await button(new RegExp(`^Return to room ${this.code} as ${person}$`)).click();
});

When("the host removes {string}", async function (name) {
  const { button, field } = as(this, HOST);
  await button("Remove a player").click();
  await field("Player").selectOption(name);
  await button("Remove").click();
});

const screenText = async (world, person: string): Promise<string> =>
  flowing(await as(world, person).page.locator("body").innerText());

Then("{string} reads {string}", function (person, text) {
  return eventually(async () => {
    const shown = await screenText(this, person);
    assert.ok(shown.includes(text), shown);
  });
});

Then("{string} does not read {string}", async function (person, text) {
  await as(this, person).settle();
  const shown = await screenText(this, person);
  assert.ok(!shown.includes(text), shown);
});

Then("{string} no longer reads {string}", function (person, text) {
  return as(this, person).page.getByText(text).waitFor({ state: "detached" });
});

Then("{string} sees the word {string}", function (person, name) {
  return as(this, person).page.getByRole("img", { name }).waitFor();
});

Then("{string} has the {word} {string}", function (person, list, rows) {
  const items = as(this, person)
    .page.getByRole("list", { name: new RegExp(`^${list}$`, "i") })
    .getByRole("listitem");
  return eventually(async () =>
    assert.equal((await items.allInnerTexts()).map(flowing).join("; "), rows),
  );
});

Then("the screen of {string} passes axe and fits", async function (person) {
  const { page } = as(this, person);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(AXE_FAULTS), []);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
});

Then("no screen has text of its own, or a name that could be translated", async function () {
  for (const [person, page] of this.tabs) assert.deepEqual(await straysOn(page), [], person);
});

Then("the host shows the word in letters of at least {int} px", async function (size) {
  const cell = await as(this, HOST).page.locator(".cell").first().boundingBox();
  assert.ok(cell.width >= size, String(cell.width));
});

Then("the host's CSV has a row for each of {string}", async function (names) {
  const { page, button } = as(this, HOST);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button("Download as CSV").click(),
  ]);
  const [, ...rows] = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  assert.deepEqual(rows.map((row) => JSON.parse(row.split(",")[0])).sort(), listed(names));
});

Then("the socket library has not been fetched", function () {
  const { host, requests } = this.driver;
  const files = [...host.files].filter(([, body]) => body.includes("reconnect_attempt"));
  assert.equal(files.length, 1);
  assert.ok(requests.some((url) => url.includes("join-page")));
  assert.ok(!requests.some((url) => url.endsWith(files[0][0]) || url.includes("socket.io")));
  assert.ok(!host.files.get("sw.js").includes(files[0][0]));
});
